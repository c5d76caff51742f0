<script lang="ts">
  import { Columns2, Ellipsis, LayoutGrid, Lock, Plus, X } from '@lucide/svelte'
  import { m } from '../messages'
  import { attempt } from '../notices'
  import IconButton from '../parts/IconButton.svelte'
  import { getRoomParts } from './context'

  const { room, facts, workspace, dialogs } = getRoomParts()
  const { boards, tabs, board } = $derived(facts)

  function reveal(tab: Element): void {
    // Another language gives the tabs other widths.
    void m.locale
    tab.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  }
</script>

<nav class={['panel bar', { 'wide-only': boards.length === 1 }]} aria-label={m.boards.label}>
  <div class="bar">
    {#each tabs as { id, lock, owner }, i (id)}
      <button
        aria-pressed={id === board.id}
        {@attach id === board.id && reveal}
        onclick={() => attempt(() => room.focus(id))}
      >
        <bdi>{facts.nameOf(id)}</bdi>{#if lock}<Lock role="img" aria-hidden="false" aria-label={m.boards.locked} />{/if}
      </button>
      {#if i > 0 && id === board.id && !facts.isWatching && !owner}
        <IconButton
          class="wide-only"
          icon={X}
          label={m.boards.close(facts.nameOf(id))}
          onclick={() => room.closeBoard(id)}
        />
      {/if}
    {/each}
  </div>
  {#if facts.mayAddBoards}<IconButton
      class="wide-only"
      icon={Plus}
      label={m.boards.add}
      onclick={() => dialogs.open('addBoard')}
    />{/if}
  {#if boards.some(({ owner }) => owner)}
    <IconButton icon={LayoutGrid} label={m.lesson.showWall} onclick={() => dialogs.open('wall')} />
  {/if}
  {#if tabs.length > 1}
    <IconButton
      class="wide-only"
      icon={Columns2}
      label={m.boards.sideBySide}
      aria-pressed={workspace.place.sideBySide}
      onclick={() => workspace.remember({ sideBySide: !workspace.place.sideBySide })}
    />
  {/if}
  <IconButton icon={Ellipsis} label={m.menu.boards} onclick={() => dialogs.open('boards')} />
</nav>

<style>
  nav {
    min-width: 0;
    max-width: 100%;
  }

  div {
    flex: 1;
    padding: 0;
    overflow-x: auto;
    scrollbar-width: thin;
  }

  button {
    outline-offset: -2px;
  }

  bdi {
    max-width: 160px;
  }
</style>
