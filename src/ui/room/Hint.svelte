<script lang="ts">
  import { ruleNameOf } from '../../models'
  import type { Setup } from '../../world/world'
  import { m } from '../messages'
  import { attempt } from '../notices'
  import { identify } from './actions'
  import type { Desk } from './desk.svelte'

  let { desk }: { desk: Desk } = $props()
  const { tool, figures } = $derived(desk)
  const nameOf = (setup: Setup): string => ruleNameOf(setup) ?? m.models[setup.model].name
</script>

{#if tool.kind === 'stamp'}
  {const rule = $derived(nameOf(tool.pattern.setup))}
  <div class="panel bar" role="status">
    <p>
      {m.tools.placeHint(tool.name ?? m.tools.pasted(tool.bounds.width, tool.bounds.height))}
      {#if rule !== nameOf(desk.setup)}<span class="muted">{m.tools.otherRule(rule)}</span>{/if}
    </p>
    {#if !tool.name}
      <button class="outlined" onclick={() => attempt(() => desk.replaceBoard(tool.pattern))}>
        {m.tools.replaceInstead}
      </button>
    {/if}
    <button class="outlined" onclick={() => desk.putDown()}>{m.tools.putDown}</button>
  </div>
{:else if tool.kind === 'select'}
  <div class="panel bar" role="status">
    <p>{tool.region ? m.tools.selected(tool.region.width, tool.region.height) : m.tools.selectHint}</p>
    {#if tool.region && desk.appearance.model.isRuleBased}
      <button class="outlined" onclick={() => attempt(() => identify(desk, tool.region))}>{m.identify.button}</button>
    {/if}
    <button class="outlined" onclick={() => desk.putDown()}>{m.tools.putDown}</button>
  </div>
{:else if figures?.population === 0 && figures.generation === 0 && !desk.isWatching && !desk.isSideBySide}
  <p class="muted empty">{desk.appearance.model.stamps ? m.tools.emptyHint : m.tools.blankHint}</p>
{/if}

<style>
  div {
    --control: 32px;
    flex-wrap: wrap;
    gap: 4px;
    justify-content: center;
  }

  p {
    padding: 0 10px;
    text-align: center;
  }

  /* The board behind it may have any colour. */
  .empty {
    border-radius: 8px;
    background: var(--board);
  }
</style>
