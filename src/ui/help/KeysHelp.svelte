<script lang="ts">
  import { m } from '../messages'

  const { enter, space, shift, ctrl, escape, arrows } = $derived(m.help.keyNames)
  const keys: Record<keyof typeof m.help.actions, string[]> = $derived({
    play: [enter],
    step: [space, 'B'],
    speed: ['+', '−'],
    goTo: [`${shift}+N`],
    zoom: [']', '[', 'F'],
    pan: [arrows],
    cursor: [`${shift}+${arrows}`],
    use: ['D'],
    flip: ['X', 'Y'],
    rotate: ['<', '>'],
    clipboard: [`${ctrl}+C`, `${ctrl}+V`],
    gridLines: ['L'],
    putDown: [escape],
    help: ['?'],
  })
</script>

<dl>
  {#each Object.entries(m.help.actions) as [action, meaning] (action)}
    <dt>
      {#each keys[action as keyof typeof keys] as key (key)}<kbd>{key}</kbd>{/each}
    </dt>
    <dd>{meaning}</dd>
  {/each}
</dl>
<p class="muted">{m.help.touch}</p>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 8px 14px;
    align-items: baseline;
  }

  dt {
    display: flex;
    gap: 4px;
  }

  kbd {
    padding: 1px 7px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--hover);
    font: inherit;
    font-size: 12px;
  }
</style>
