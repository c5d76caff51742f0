<script lang="ts">
  import { X } from '@lucide/svelte'
  import { m } from '../messages'
  import { attempt } from '../notices'
  import IconButton from '../parts/IconButton.svelte'
  import type { Desk } from './desk.svelte'

  let { desk }: { desk: Desk } = $props()
  const { boards, focused } = $derived(desk.facts)
</script>

{#if boards.length > 1}
  <nav class="panel bar" aria-label={m.boards.label}>
    {#each boards as id, i (id)}
      {const name = $derived(i === 0 ? m.boards.main : m.boards.earlier(i))}
      <button aria-pressed={id === focused} onclick={() => attempt(() => desk.room.focus(id))}>{name}</button>
      {#if i > 0 && id === focused}
        <IconButton icon={X} label={m.boards.close(name)} onclick={() => attempt(() => desk.room.closeBoard(id))} />
      {/if}
    {/each}
  </nav>
{/if}

<style>
  nav {
    --control: 32px;
    max-width: 100%;
    overflow-x: auto;
  }
</style>
