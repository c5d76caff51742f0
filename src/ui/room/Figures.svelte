<script lang="ts">
  import { m } from '../messages'
  import Form from '../parts/Form.svelte'
  import Popup from '../parts/Popup.svelte'
  import type { Desk } from './desk.svelte'

  let { desk }: { desk: Desk } = $props()
  const current = $derived(desk.facts.rule)
  let typed = $derived(current)
</script>

<div class="panel bar">
  <dl>
    <dt>{m.transport.generation}</dt>
    <dd data-testid="generation">{m.number(desk.figures?.generation ?? 0)}</dd>
  </dl>
  <dl>
    <dt>{m.transport.population}</dt>
    <dd data-testid="population">{m.number(desk.figures?.population ?? 0)}</dd>
  </dl>
  <Popup label={m.rule.label} side="top">
    {#snippet trigger(props)}
      <button {...props} class="rule"><span>{m.rule.label}</span> <b>{current}</b></button>
    {/snippet}
    {#snippet children(close)}
      <Form action={(preset) => desk.room.board.setParameters({ rule: preset ?? typed }).then(close)}>
        <p class="muted">{m.rule.about}</p>
        <div class="row">
          <input type="text" class="mono" aria-label={m.rule.label} spellcheck="false" bind:value={typed} />
          <button class="primary">{m.rule.apply}</button>
        </div>
        <div class="row presets">
          {#each Object.entries(m.rule.presets) as [rule, name] (rule)}
            <button class="outlined" value={rule} title={rule} aria-pressed={rule === current}>{name}</button>
          {/each}
        </div>
      </Form>
    {/snippet}
  </Popup>
</div>

<style>
  dl,
  .rule {
    display: grid;
    gap: 0;
    align-content: center;
    justify-items: start;
    padding: 0 10px;
    line-height: 1.25;
  }

  dt,
  span {
    color: var(--muted);
    font-size: 11px;
    font-weight: 400;
  }

  dd,
  b {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  .presets {
    --control: 30px;
    flex-wrap: wrap;
    gap: 6px;
  }
</style>
