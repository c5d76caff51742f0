<script lang="ts">
  import encodeQR from 'qr'

  let { text, label }: { text: string; label: string } = $props()
  // A screen has no smudges, and a long text scans better with fewer, larger modules.
  const data = $derived(encodeQR(text, 'raw', { border: 4, ecc: text.length > 200 ? 'low' : 'medium' }))
  const size = $derived(data.length)
  const path = $derived(data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''))
</script>

<!-- Dark on light in every theme, because not all scanners read the reverse. -->
<svg
  viewBox="0 0 {size} {size}"
  width={size * 4}
  height={size * 4}
  role="img"
  aria-label={label}
  shape-rendering="crispEdges"
>
  <rect width={size} height={size} fill="#fff" />
  <path d={path} fill="#000" />
</svg>

<style>
  svg {
    justify-self: center;
    max-width: 100%;
    height: auto;
    border-radius: 8px;
  }
</style>
