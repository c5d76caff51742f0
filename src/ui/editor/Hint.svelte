<!-- At the foot of the board: what the tool in hand wants next, and what can be done with it. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { m } from '../messages'
  import { getRoomParts } from '../room/context'
  import { keyOf } from '../room/shortcuts'
  import SelectionBar from './SelectionBar.svelte'
  import StampBar from './StampBar.svelte'

  const { facts, workspace, editor, collaboration } = getRoomParts()
  const { figures } = $derived(workspace)
  const { tool } = $derived(editor)
</script>

{#snippet bar(contents: Snippet, done: string, end: () => void)}
  <div class="panel bar">
    {@render contents()}
    <button class="outlined" title={keyOf('putDown')} onclick={end}>{done}</button>
  </div>
{/snippet}

{#snippet following()}<p role="status">{m.people.following(collaboration.followed?.name ?? '')}</p>{/snippet}

{#snippet toolInHand()}
  {#if tool.kind === 'stamp'}
    <StampBar stamp={tool} />
  {:else if tool.kind === 'select'}
    <SelectionBar />
  {:else}
    <p role="status">{tool.kind === 'point' ? m.people.pointHint : m.tools.pickHint}</p>
  {/if}
{/snippet}

{#if collaboration.followed}
  {@render bar(following, m.people.stopFollowing, () => collaboration.stopFollowing())}
{:else if tool.kind === 'point' || (['stamp', 'select', 'pick'].includes(tool.kind) && !facts.isWatching)}
  {@render bar(toolInHand, m.tools.putDown, () => editor.putDown())}
{:else if figures?.isBlank && figures.generation === 0 && !facts.isWatching && !workspace.isSideBySide}
  <p class="muted empty">{workspace.appearance.model.stamps ? m.tools.emptyHint : m.tools.blankHint}</p>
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
