<!-- How a state looks on the board. -->
<script lang="ts">
  import { SHAPE_PATHS } from '../../render/icons'
  import { decodeImage } from '../../render/shapes'
  import { toHex, type Rgb } from '../../world/colour'
  import type { Look } from '../../world/look'

  let { look, behind, opacity }: { look: Omit<Look, 'name'>; behind?: Rgb; opacity?: number } = $props()
  const css = (colour?: Rgb): string => (colour === undefined ? 'var(--board)' : toHex(colour))

  const showing = (image: Uint8Array) => (canvas: HTMLCanvasElement) => {
    void decodeImage(image).then((bitmap) => bitmap && canvas.getContext('2d')!.drawImage(bitmap, 0, 0, 40, 40))
  }
</script>

{#if look.image}
  {#key look.image}<canvas width="40" height="40" {@attach showing(look.image)}></canvas>{/key}
{:else}
  <svg viewBox="0 0 24 24" aria-hidden="true" style:background={css(behind)}>
    <path d={SHAPE_PATHS[look.shape ?? 'square']} fill={css(look.colour)} {opacity} />
  </svg>
{/if}

<style>
  svg,
  canvas {
    flex: none;
    width: 18px;
    height: 18px;
    border-radius: 4px;
    box-shadow: 0 0 0 1px var(--line);
  }
</style>
