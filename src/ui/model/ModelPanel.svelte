<!-- What the board is, how it is doing, and all that can be set on it. -->
<script lang="ts">
  import { Pencil } from '@lucide/svelte'
  import { loadGraph } from '../later'
  import { explain, m, translated } from '../messages'
  import IconButton from '../parts/IconButton.svelte'
  import type { Desk } from '../room/desk.svelte'
  import GridControl from './GridControl.svelte'
  import ParameterControl from './ParameterControl.svelte'
  import RuleControl from './RuleControl.svelte'

  let { desk }: { desk: Desk } = $props()
  const { setup } = $derived(desk)
  const notes = $derived(translated(desk.notes))
  const { model } = $derived(desk.appearance)
  const { name, about } = $derived(m.models[model.name])
</script>

<aside class="panel" aria-label={m.panel.label}>
  <section>
    <header class="row">
      <h2>{notes.title || name}</h2>
      <IconButton icon={Pencil} label={m.scenario.title} onclick={() => (desk.dialog = 'scenario')} />
    </header>
    <p class="muted">{notes.description || about}</p>
    {#if notes.author}<p class="muted author">{m.panel.by(notes.author)}</p>{/if}
  </section>
  {#key `${desk.facts.focused} ${model.name}`}
    <section class="stack">
      {#await loadGraph() then { default: Graph }}
        <Graph {desk} />
      {:catch error}
        <p class="error">{explain(error)}</p>
      {/await}
    </section>
    <fieldset class="stack" disabled={desk.isWatching}>
      <h3>{m.panel.parameters}</h3>
      {#each Object.entries(model.parameters) as [name, parameter] (name)}
        {#if parameter.kind === 'rule'}
          <RuleControl {desk} />
        {:else if parameter.matters?.(setup.parameters) ?? true}
          <ParameterControl {desk} {name} {parameter} />
        {/if}
      {/each}
    </fieldset>
    <fieldset class="stack" disabled={desk.isWatching}>
      <h3>{m.panel.grid}</h3>
      <GridControl {desk} />
    </fieldset>
  {/key}
</aside>

<style>
  aside {
    min-height: 0;
    overflow: hidden auto;
    pointer-events: auto;
    user-select: text;
  }

  section,
  fieldset {
    gap: 10px;
    padding: 12px 14px;
  }

  section + section,
  fieldset {
    border-top: 1px solid var(--line);
  }

  header {
    --control: 30px;
    justify-content: space-between;
  }

  h2 {
    font-size: 16px;
    overflow-wrap: anywhere;
  }

  p {
    font-size: 13px;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .author {
    font-size: 11px;
  }
</style>
