<!-- What the board is, how it is doing, and all that can be set on it. -->
<script lang="ts">
  import { Pencil } from '@lucide/svelte'
  import { explain, m, translated } from '../messages'
  import IconButton from '../parts/IconButton.svelte'
  import { getRoomParts } from '../room/context'
  import GridControl from './GridControl.svelte'
  import ParameterControl from './ParameterControl.svelte'
  import RuleControl from './RuleControl.svelte'

  const { facts, workspace, dialogs } = getRoomParts()
  const notes = $derived(translated(facts.notes))
  const { model } = $derived(workspace.appearance)
  const { name, about } = $derived(m.models[model.name])
</script>

<aside class="panel" aria-label={m.panel.label}>
  <section>
    <header class="row">
      <h2>{notes.title || name}</h2>
      <IconButton icon={Pencil} label={m.scenario.title} onclick={() => dialogs.open('scenario')} />
    </header>
    <p class="muted">{notes.description || about}</p>
    {#if notes.author}<p class="muted author">{m.panel.by(notes.author)}</p>{/if}
  </section>
  {#key `${facts.board.id} ${model.name}`}
    <section class="stack">
      {#await import('./Graph.svelte') then { default: Graph }}
        <Graph />
      {:catch error}
        <p class="error">{explain(error)}</p>
      {/await}
    </section>
    <fieldset class="stack" disabled={facts.isWatching}>
      <h3>{m.panel.parameters}</h3>
      {#each Object.entries(model.parameters) as [name, parameter] (name)}
        {#if parameter.kind === 'rule'}
          <RuleControl />
        {:else if parameter.matters?.(facts.setup.parameters) ?? true}
          <ParameterControl {name} {parameter} />
        {/if}
      {/each}
    </fieldset>
    <fieldset class="stack" disabled={facts.isWatching}>
      <h3>{m.panel.grid}</h3>
      <GridControl />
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
