<script lang="ts">
  import { m } from '../messages'
  import { attempt } from '../notices'
  import type { Desk } from './desk.svelte'

  let { desk }: { desk: Desk } = $props()
  const { tool, figures } = $derived(desk)
</script>

{#if tool.kind === 'stamp'}
  {const rule = $derived(String(tool.pattern.setup.parameters.rule))}
  <div class="panel bar" role="status">
    <p>
      {m.tools.placeHint(tool.id ? m.stamps[tool.id] : m.tools.pasted(tool.bounds.width, tool.bounds.height))}
      {#if rule !== desk.facts.rule}<span class="muted">{m.tools.otherRule(rule)}</span>{/if}
    </p>
    {#if !tool.id}
      <button class="outlined" onclick={() => attempt(() => desk.replaceBoard(tool.pattern))}>
        {m.tools.replaceInstead}
      </button>
    {/if}
    <button class="outlined" onclick={() => desk.putDown()}>{m.tools.putDown}</button>
  </div>
{:else if figures?.population === 0 && figures.generation === 0}
  <p class="muted">{m.tools.emptyHint}</p>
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
</style>
