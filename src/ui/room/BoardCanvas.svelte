<script lang="ts">
  import { untrack } from 'svelte'
  import { BoardView } from '../../render/board-view'
  import type { Tool } from '../../render/hand'
  import { m } from '../messages'
  import { showError } from '../notices'
  import { preferences } from '../preferences.svelte'
  import type { Desk } from './desk.svelte'

  const PAN: Tool = { kind: 'pan' }

  /** Without a stage, no control covers the canvas: it is one of several side by side. */
  let { desk, id, stage }: { desk: Desk; id: string; stage?: Element } = $props()
  const view = $derived(desk.views.get(id))
  const isFocused = $derived(id === desk.facts.focused)
  const tool = $derived(isFocused && !desk.isWatching && !desk.lookback ? desk.tool : PAN)
  const help = $props.id()

  const showBoard = (canvas: HTMLCanvasElement) =>
    untrack(() => {
      const [board, key] = [id, stage ? id : `${id}/beside`]
      const shown = desk.room.boards.find((open) => open.id === board) ?? desk.room.board
      const space = (): string => {
        const { model, grid } = shown.state.setup
        return [model, grid?.x, grid?.y, grid?.width, grid?.height].join()
      }
      const pose = desk.place.cameras[key]?.space === space() ? desk.place.cameras[key] : undefined
      const view = new BoardView(canvas, {
        room: desk.room,
        board: shown,
        stage: stage ?? canvas,
        pose,
        appearanceOf: (state) => desk.appearanceOf(board, state),
        moved: (pose) => desk.rememberCamera(key, { ...pose, space: space() }),
        counted: (figures) => desk.counted.set(board, figures),
        // A stamp from the palette stays in the hand. A paste is placed once.
        stamped: () => desk.tool.kind === 'stamp' && !desk.tool.name && desk.putDown(),
        selected: (region) => (desk.tool = { kind: 'select', region }),
        failed: showError,
      })
      if (!stage && !pose) view.fit().catch(() => undefined)
      desk.views.set(board, view)
      return () => {
        view.destroy()
        if (desk.views.get(board) === view) desk.views.delete(board)
      }
    })

  $effect(() => view?.setTool(tool, desk.ink))
  $effect(() => view?.watch(isFocused ? desk.lookback : undefined))
  $effect(() => void (preferences.theme && view?.dress()))
</script>

<canvas
  {@attach showBoard}
  class={[tool.kind, { behind: stage }]}
  tabindex="0"
  aria-label={stage ? m.tools.board : desk.nameOf(id)}
  aria-describedby={help}
  onfocus={() => desk.room.focus(id)}
  onpointerdown={() => desk.room.focus(id)}
>
  <p id={help}>{m.tools.cursorHelp}</p>
</canvas>

<style>
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    outline: none;
    cursor: crosshair;
    pointer-events: auto;
    touch-action: none;
  }

  .behind {
    z-index: -1;
  }

  .pan {
    cursor: grab;

    &:active {
      cursor: grabbing;
    }
  }
</style>
