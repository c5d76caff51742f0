<script lang="ts">
  import { BoardView } from '../../render/board-view'
  import { m } from '../messages'
  import { showError } from '../notices'
  import type { Desk } from './desk.svelte'

  let { desk, stage }: { desk: Desk; stage: Element } = $props()
  const focused = $derived(desk.facts.focused)

  function showBoard(canvas: HTMLCanvasElement): () => void {
    const view = new BoardView(canvas, stage, desk.room, desk.room.board, {
      counted: (figures) => (desk.figures = figures),
      // A stamp from the palette stays in the hand. A paste is placed once.
      stamped: () => desk.tool.kind === 'stamp' && !desk.tool.name && desk.putDown(),
      selected: (region) => (desk.tool = { kind: 'select', region }),
      failed: showError,
    })
    desk.view = view
    return () => view.destroy()
  }

  $effect(() => desk.view?.setTool(desk.tool, desk.ink))
</script>

{#key focused}
  <canvas {@attach showBoard} class={desk.tool.kind} tabindex="0" aria-label={m.tools.board}></canvas>
{/key}

<style>
  canvas {
    position: absolute;
    z-index: -1;
    inset: 0;
    width: 100%;
    height: 100%;
    outline: none;
    cursor: crosshair;
    pointer-events: auto;
    touch-action: none;
  }

  .pan {
    cursor: grab;

    &:active {
      cursor: grabbing;
    }
  }
</style>
