<script lang="ts">
  import {
    Dices,
    Eraser,
    FlipHorizontal2,
    FlipVertical2,
    Hand,
    Pencil,
    RotateCcw,
    RotateCw,
    Shapes,
    SquareDashed,
    Trash2,
  } from '@lucide/svelte'
  import { TURNS } from '../../world/turn'
  import { m } from '../messages'
  import { attempt } from '../notices'
  import Form from '../parts/Form.svelte'
  import IconButton from '../parts/IconButton.svelte'
  import Menu from '../parts/Menu.svelte'
  import Popup from '../parts/Popup.svelte'
  import type { Desk } from './desk.svelte'
  import StampPalette from './StampPalette.svelte'

  const TOOLS = [
    { kind: 'draw', icon: Pencil },
    { kind: 'erase', icon: Eraser },
    { kind: 'select', icon: SquareDashed },
    { kind: 'pan', icon: Hand },
  ] as const
  const TURN_ICONS = { flipX: FlipHorizontal2, flipY: FlipVertical2, rotateLeft: RotateCcw, rotateRight: RotateCw }
  const LONGEST_FILL_SIDE = 1024

  let { desk }: { desk: Desk } = $props()
  const { room } = $derived(desk)
  const side = $derived(desk.narrow.current ? 'top' : 'right')
  let percent = $state(35)

  async function fill(): Promise<void> {
    const region = desk.setup.grid ?? desk.view?.camera.middle(LONGEST_FILL_SIDE)
    if (region) await desk.sweep(m.notices.filled, () => room.board.fill(region, percent))
  }
</script>

<fieldset class={['panel bar', side]} aria-label={m.tools.label} disabled={desk.isWatching || !!desk.lookback}>
  {#each TOOLS as { kind, icon } (kind)}
    <IconButton
      {icon}
      label={m.tools[kind]}
      aria-pressed={desk.tool.kind === kind}
      onclick={() => (desk.tool = { kind })}
    />
  {/each}
  <Popup label={m.tools.stamps} {side} width={372}>
    {#snippet trigger(props)}
      <IconButton {...props} icon={Shapes} label={m.tools.stamps} aria-pressed={desk.tool.kind === 'stamp'} />
    {/snippet}
    {#snippet children(close)}<StampPalette {desk} onpicked={close} />{/snippet}
  </Popup>
  <hr />
  <Popup label={m.tools.fill} {side} width={260}>
    {#snippet trigger(props)}<IconButton {...props} icon={Dices} label={m.tools.fill} />{/snippet}
    {#snippet children(close)}
      <Form action={() => fill().then(close)}>
        <p class="muted">{desk.setup.grid ? m.tools.fillGridAbout : m.tools.fillAbout}</p>
        <label class="row">
          {m.tools.density}
          <input type="range" min="5" max="95" step="5" bind:value={percent} />
          <span aria-hidden="true">{m.tools.percent(percent)}</span>
        </label>
        <button class="primary">{m.tools.fillNow}</button>
      </Form>
    {/snippet}
  </Popup>
  <Menu {side} groups={[TURNS.map((turn) => [TURN_ICONS[turn], m.tools.turns[turn], () => room.board.turn(turn)])]}>
    {#snippet trigger(props)}<IconButton {...props} icon={RotateCw} label={m.tools.turn} />{/snippet}
  </Menu>
  <IconButton
    icon={Trash2}
    label={m.tools.clear}
    onclick={() => attempt(() => desk.sweep(m.notices.cleared, () => room.board.clear()))}
  />
</fieldset>

<style>
  .right {
    flex-direction: column;
  }

  .top {
    gap: 0;
    justify-content: space-between;
  }

  input {
    flex: 1;
    min-width: 0;
  }
</style>
