<script lang="ts">
  import { encode } from 'uqr'

  let { text, label }: { text: string; label: string } = $props()
  const { size, data } = $derived(encode(text, { border: 4, ecc: 'M' }))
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
    border-radius: 8px;
  }
</style>
