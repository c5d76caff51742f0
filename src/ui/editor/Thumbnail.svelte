<!-- A pattern, in the colours that it would have on the board. -->
<script lang="ts">
  import { forEachRun, measureCells, type Cells } from '../../world/cells'
  import { toHex } from '../../world/colour'
  import { getRoomParts } from '../room/context'

  /** Small patterns are shown in a square of this many cells, so that their cells are not huge. */
  const LEAST_SIDE = 7
  const MOST_RUNS = 5000

  let { cells, height = 40 }: { cells: Cells; height?: number } = $props()
  const { room, workspace } = getRoomParts()

  const viewBox = $derived.by(() => {
    const { width = 0, height = 0 } = measureCells(cells).bounds ?? {}
    const [across, down] = [Math.max(width, LEAST_SIDE), Math.max(height, LEAST_SIDE)]
    return `${(width - across) / 2} ${(height - down) / 2} ${across} ${down}`
  })

  /** For each colour, its runs as lines, which dashes cut into cells. */
  const paths = $derived.by(() => {
    const paths: Record<string, string> = {}
    let runs = 0
    forEachRun(cells, (x, y, length, state, own) => {
      if (++runs > MOST_RUNS) return
      const colour = state ? toHex(workspace.appearance.colourOf(state, own, room.board.colour)) : 'var(--line)'
      paths[colour] = `${paths[colour] ?? ''}M${x} ${y + 0.44}h${length}`
    })
    return Object.entries(paths)
  })
</script>

<svg {viewBox} {height} width="100%" aria-hidden="true" stroke-width=".88" stroke-dasharray=".88 .12">
  {#each paths as [colour, path] (colour)}<path d={path} stroke={colour} />{/each}
</svg>
