<script lang="ts">
  import { readRle } from '../../formats/rle-reader'
  import { modelOf } from '../../models'
  import { forEachRun, measureCells, type Cells } from '../../world/cells'
  import { m } from '../messages'
  import type { Desk } from './desk.svelte'

  /** Small patterns are shown in a square of this many cells, so that their cells are not huge. */
  const LEAST_SIDE = 7

  let { desk, onpicked }: { desk: Desk; onpicked: () => void } = $props()
  const stamps = $derived(modelOf(desk.room.board.state.setup).stamps)
  const groups = $derived([...new Set(stamps.map(({ group }) => group))])

  function thumbnail(cells: Cells): { viewBox: string; path: string } {
    const { width = 0, height = 0 } = measureCells(cells).bounds ?? {}
    const [across, down] = [Math.max(width, LEAST_SIDE), Math.max(height, LEAST_SIDE)]
    let path = ''
    forEachRun(cells, (x, y, length) => {
      for (let i = 0; i < length; i++) path += `M${x + i} ${y}h.88v.88h-.88z`
    })
    return { viewBox: `${(width - across) / 2} ${(height - down) / 2} ${across} ${down}`, path }
  }
</script>

{#each groups as group (group)}
  <section>
    <h3>{m.stampGroups[group]}</h3>
    {#each stamps.filter((stamp) => stamp.group === group) as { id, rle } (id)}
      {const pattern = $derived(readRle([rle]))}
      {const { viewBox, path } = $derived(thumbnail(pattern.cells))}
      <button
        aria-pressed={desk.tool.kind === 'stamp' && desk.tool.id === id}
        onclick={() => {
          desk.hold(pattern, id)
          onpicked()
        }}
      >
        <svg {viewBox} aria-hidden="true"><path d={path} fill={desk.facts.attendees[0].colour} /></svg>
        {m.stamps[id]}
      </button>
    {/each}
  </section>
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
  }

  svg {
    width: 100%;
    height: 40px;
  }
</style>
