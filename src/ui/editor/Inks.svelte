<!-- The board's states and layers: a key to its colours, and the choice of what a stroke draws. -->
<script lang="ts">
  import { statesOf } from '../../models'
  import { NO_COLOUR } from '../../world/colour'
  import { m, wordFor, wordForLook } from '../messages'
  import { getRoomParts } from '../room/context'
  import Swatch from '../model/Swatch.svelte'
  import { offersInks } from './editor.svelte'

  const { room, facts, workspace, editor } = getRoomParts()
  const { appearance } = $derived(workspace)
  const { ink } = $derived(editor)
  const { model, looks } = $derived(appearance)
  const states = $derived(statesOf(facts.setup).length)
</script>

{#if offersInks(facts.setup)}
  <div class="panel bar" role="group" aria-label={m.tools.inks}>
    {#each looks.slice(0, states) as look, value (look.name)}
      {const colour = $derived(value ? appearance.colourOf(value, NO_COLOUR, room.board.colour) : look.colour)}
      <button aria-pressed={!ink.layer && ink.value === value} onclick={() => editor.chooseInk({ value })}>
        <Swatch look={{ ...look, colour }} behind={looks[0].colour} opacity={appearance.opacityOf(value)} />
        {wordForLook(model.name, look)}
      </button>
    {/each}
    {#if model.layers}<hr />{/if}
    {#each model.layers ?? [] as { name: layer, colour, plenty } (layer)}
      {const word = $derived(wordFor(model.name, `${layer} layer`))}
      {const most = $derived(plenty(facts.setup.parameters))}
      <button aria-pressed={ink.layer === layer} onclick={() => editor.chooseInk({ layer, value: most })}>
        <Swatch look={{ colour }} />{word}
      </button>
      {#if ink.layer === layer}
        <input
          type="range"
          max={most}
          aria-label={m.tools.level(word)}
          bind:value={() => ink.value, (value) => editor.chooseInk({ layer, value })}
        />
        <output>{ink.value}</output>
      {/if}
    {/each}
    {#if model.walkers}<hr />{/if}
    {#each looks.slice(states) as look (look.name)}
      <span class="row muted"><Swatch {look} behind={looks[0].colour} />{wordFor(model.name, look.name)}</span>
    {/each}
  </div>
{/if}

<style>
  div {
    --control: 32px;
    max-width: 100%;
    overflow-x: auto;
    font-size: 13px;
    white-space: nowrap;
  }

  button,
  span {
    gap: 6px;
    padding: 0 8px;
  }

  input {
    flex: none;
    width: 70px;
  }

  output {
    padding-right: 6px;
  }
</style>
