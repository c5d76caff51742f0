<script lang="ts">
  import { cellsOfRle } from '../../formats/rle-reader'
  import { FIRST_SETUP } from '../../models'
  import type { LibraryPattern } from '../../models/life/library'
  import type { Cells } from '../../world/cells'
  import { explain, m } from '../messages'
  import Modal from '../parts/Modal.svelte'
  import { getRoomParts } from './context'
  import Thumbnail from '../editor/Thumbnail.svelte'

  const { dialogs, editor } = getRoomParts()
  let query = $state('')

  const factsOf = ({ kind, period, speed }: LibraryPattern): string =>
    [m.library.kinds[kind], period && m.library.period(period), speed].filter(Boolean).join(', ')
  const creditOf = ({ discoverer, year }: LibraryPattern): string =>
    [discoverer ?? m.library.uncredited, year].filter(Boolean).join(', ')

  const wordsOf = (text: string): string[] =>
    text
      .normalize('NFD')
      .toLowerCase()
      .replace(/[\p{M}'’]/gu, '')
      .split(/[^\p{L}\p{N}/]+/u)
      .filter(Boolean)

  /** Every word typed must start one of the pattern's. One that ends in a digit must be whole, so that 3 is not 30. */
  function matches(pattern: LibraryPattern): boolean {
    const words = wordsOf(
      `${pattern.name} ${factsOf(pattern)} p${pattern.period} ${pattern.discoverer ? creditOf(pattern) : ''}`,
    )
    return wordsOf(query).every((typed) =>
      words.some((word) => (/\d$/.test(typed) ? word === typed : word.startsWith(typed))),
    )
  }

  function hold(cells: Cells, name: string): void {
    editor.hold({ setup: FIRST_SETUP, generation: 0, cells }, name)
    dialogs.close()
  }
</script>

<Modal title={m.library.title} about={m.library.about} isWide onclose={dialogs.close}>
  <input
    type="text"
    inputmode="search"
    aria-label={m.library.search}
    placeholder={m.library.search}
    bind:value={query}
  />
  {#await import('../../models/life/library') then { LIBRARY }}
    <div>
      {#each LIBRARY.filter(matches) as pattern (pattern.name)}
        {const cells = $derived(cellsOfRle(pattern.rle, FIRST_SETUP))}
        <button class="outlined card" onclick={() => hold(cells, pattern.name)}>
          <Thumbnail {cells} height={64} />
          <b>{pattern.name}</b> <span>{factsOf(pattern)}</span> <span class="muted">{creditOf(pattern)}</span>
        </button>
      {:else}
        <p class="muted">{m.library.none}</p>
      {/each}
    </div>
  {:catch error}
    <p class="error">{explain(error)}</p>
  {/await}
</Modal>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
    gap: 8px;
  }

  .card {
    gap: 1px;
    padding: 10px 8px;
    line-height: 1.25;
  }

  b {
    margin-top: 6px;
    font-size: 13px;
    font-weight: 600;
  }

  span {
    font-size: 11px;
    font-weight: 400;
  }

  p {
    grid-column: 1 / -1;
  }
</style>
