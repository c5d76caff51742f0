<script lang="ts">
  import { cellsOfRle } from '../../formats/rle-reader'
  import { FIRST_SETUP } from '../../models'
  import { forEachRun, measureCells, type Cells } from '../../world/cells'
  import { toHex } from '../../world/colour'
  import { m } from '../messages'
  import type { Desk } from './desk.svelte'

  /** Small patterns are shown in a square of this many cells, so that their cells are not huge. */
  const LEAST_SIDE = 7
  const MOST_RUNS_SHOWN = 5000

  let { desk, onpicked }: { desk: Desk; onpicked: () => void } = $props()
  const { appearance, room } = $derived(desk)
  const stamps = $derived([
    ...room.board.namedPatterns().map((pattern) => ({ ...pattern, group: m.tools.fromScenarios })),
    ...(appearance.model.stamps ?? []).map(({ id, group, rle }) => ({
      name: m.stamps[id],
      group: m.stampGroups[group],
      cells: cellsOfRle(rle, FIRST_SETUP),
    })),
  ])
  const groups = $derived([...new Set(stamps.map(({ group }) => group))])

  /** A path for each colour. */
  function thumbnail(cells: Cells): { viewBox: string; paths: [string, string][] } {
    const { width = 0, height = 0 } = measureCells(cells).bounds ?? {}
    const [across, down] = [Math.max(width, LEAST_SIDE), Math.max(height, LEAST_SIDE)]
    const paths: Record<string, string> = {}
    let runs = 0
    forEachRun(cells, (x, y, length, state, own) => {
      if (++runs > MOST_RUNS_SHOWN) return
      const fill = state ? toHex(appearance.colourOf(state, own, room.board.colour)) : 'var(--hover)'
      paths[fill] = `${paths[fill] ?? ''}M${x} ${y + 0.44}h${length}`
    })
    return { viewBox: `${(width - across) / 2} ${(height - down) / 2} ${across} ${down}`, paths: Object.entries(paths) }
  }
</script>

{#each groups as group (group)}
  <section>
    <h3>{group}</h3>
    {#each stamps.filter((stamp) => stamp.group === group) as { name, cells } (name)}
      {const { viewBox, paths } = $derived(thumbnail(cells))}
      <button
        aria-pressed={desk.tool.kind === 'stamp' && desk.tool.name === name}
        onclick={() => {
          desk.hold({ setup: desk.setup, generation: 0, cells }, name)
          onpicked()
        }}
      >
        <svg {viewBox} aria-hidden="true" stroke-width=".88" stroke-dasharray=".88 .12">
          {#each paths as [colour, path] (colour)}<path d={path} stroke={colour} />{/each}
        </svg>
        {name}
      </button>
    {/each}
  </section>
{:else}
  <p class="muted">{m.tools.noStamps}</p>
{/each}

<style>
  section {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 2px;
  }

  h3 {
    grid-column: 1 / -1;
  }

  button {
    flex-direction: column;
    gap: 2px;
    justify-content: start;
    padding: 4px 2px;
    font-size: 11px;
    font-weight: 400;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  svg {
    width: 100%;
    height: 40px;
  }
</style>
