<script lang="ts">
  import { Library } from '@lucide/svelte'
  import { cellsOfRle } from '../../formats/rle-reader'
  import { FIRST_SETUP } from '../../models'
  import { m } from '../messages'
  import type { Desk } from './desk.svelte'
  import Thumbnail from './Thumbnail.svelte'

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
</script>

{#each groups as group (group)}
  <section>
    <h3>{group}</h3>
    {#each stamps.filter((stamp) => stamp.group === group) as { name, cells } (name)}
      <button
        aria-pressed={desk.tool.kind === 'stamp' && desk.tool.name === name}
        onclick={() => {
          desk.hold({ setup: desk.setup, generation: 0, cells }, name)
          onpicked()
        }}
      >
        <Thumbnail {cells} {desk} />
        {name}
      </button>
    {/each}
  </section>
{:else}
  <p class="muted">{m.tools.noStamps}</p>
{/each}
{#if appearance.model.stamps}
  <button
    class="outlined"
    onclick={() => {
      onpicked()
      desk.dialog = 'library'
    }}
  >
    <Library />{m.menu.library}
  </button>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 2px;
  }

  h3 {
    grid-column: 1 / -1;
  }

  section button {
    flex-direction: column;
    gap: 2px;
    justify-content: start;
    padding: 4px 2px;
    font-size: 11px;
    font-weight: 400;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
