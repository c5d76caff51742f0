<script lang="ts">
  import { Columns2, Ellipsis, Lock, Plus, X } from '@lucide/svelte'
  import { m } from '../messages'
  import { attempt } from '../notices'
  import IconButton from '../parts/IconButton.svelte'
  import type { Desk } from './desk.svelte'

  let { desk }: { desk: Desk } = $props()
  const { boards, focused } = $derived(desk.facts)
</script>

<nav class={['panel bar', { 'wide-only': boards.length === 1 }]} aria-label={m.boards.label}>
  <div class="bar">
    {#each boards as { id, lock }, i (id)}
      <button aria-pressed={id === focused} onclick={() => attempt(() => desk.room.focus(id))}>
        <bdi>{desk.nameOf(id)}</bdi>{#if lock}<Lock role="img" aria-hidden="false" aria-label={m.boards.locked} />{/if}
      </button>
      {#if i > 0 && id === focused && !desk.isWatching}
        <IconButton
          icon={X}
          label={m.boards.close(desk.nameOf(id))}
          onclick={() => attempt(() => desk.room.closeBoard(id))}
        />
      {/if}
    {/each}
  </div>
  <IconButton icon={Plus} label={m.boards.add} onclick={() => (desk.dialog = 'addBoard')} />
  {#if boards.length > 1}
    <IconButton
      icon={Columns2}
      label={m.boards.sideBySide}
      aria-pressed={desk.place.sideBySide}
      onclick={() => desk.remember({ sideBySide: !desk.place.sideBySide })}
    />
  {/if}
  <IconButton icon={Ellipsis} label={m.menu.boards} onclick={() => (desk.dialog = 'boards')} />
</nav>

<style>
  nav {
    min-width: 0;
    max-width: 100%;
  }

  div {
    padding: 0;
    overflow-x: auto;
    scrollbar-width: thin;
  }

  button {
    outline-offset: -2px;
  }

  bdi {
    max-width: 160px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
