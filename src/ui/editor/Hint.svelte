<!-- At the foot of the board: what the tool in hand wants next, and what can be done with it. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { m } from '../messages'
  import type { Desk } from '../room/desk.svelte'
  import { keyOf } from '../room/shortcuts'
  import SelectionBar from './SelectionBar.svelte'
  import StampBar from './StampBar.svelte'

  let { desk }: { desk: Desk } = $props()
  const { editor, together, figures } = $derived(desk)
  const { tool } = $derived(editor)
</script>

{#snippet bar(contents: Snippet, done: string, end: () => void)}
  <div class="panel bar">
    {@render contents()}
    <button class="outlined" title={keyOf('putDown')} onclick={end}>{done}</button>
  </div>
{/snippet}

{#snippet following()}<p role="status">{m.people.following(together.followed?.name ?? '')}</p>{/snippet}

{#snippet toolInHand()}
  {#if tool.kind === 'stamp'}
    <StampBar {desk} stamp={tool} />
  {:else if tool.kind === 'select'}
    <SelectionBar {desk} />
  {:else}
    <p role="status">{tool.kind === 'point' ? m.people.pointHint : m.tools.pickHint}</p>
  {/if}
{/snippet}

{#if together.followed}
  {@render bar(following, m.people.stopFollowing, () => together.stopFollowing())}
{:else if tool.kind === 'point' || (['stamp', 'select', 'pick'].includes(tool.kind) && !desk.isWatching)}
  {@render bar(toolInHand, m.tools.putDown, () => editor.putDown())}
{:else if figures?.isBlank && figures.generation === 0 && !desk.isWatching && !desk.isSideBySide}
  <p class="muted empty">{desk.appearance.model.stamps ? m.tools.emptyHint : m.tools.blankHint}</p>
{/if}

<style>
  div {
    --control: 32px;
    flex-wrap: wrap;
    gap: 4px;
    justify-content: center;
  }

  div :global(p),
  .empty {
    padding: 0 10px;
    text-align: center;
    overflow-wrap: anywhere;
  }

  /* The board behind it may have any colour. */
  .empty {
    border-radius: 8px;
    background: var(--board);
  }
</style>
