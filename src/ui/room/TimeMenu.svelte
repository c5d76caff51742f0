<script lang="ts">
  import { ChevronFirst, FastForward, History } from '@lucide/svelte'
  import { m } from '../messages'
  import IconButton from '../parts/IconButton.svelte'
  import Menu from '../parts/Menu.svelte'
  import type { Desk } from './desk.svelte'
  import { keyOf } from './shortcuts'

  let { desk }: { desk: Desk } = $props()
  const disabled = $derived(desk.isWatching || !!desk.lookback)

  async function reset(): Promise<void> {
    const { board } = desk.room
    if (board.progress.generation === board.state.firstGeneration && !board.running) return
    // A reset would otherwise wait for a long step to end.
    if (board.running) await board.pause()
    await desk.sweep(m.notices.replaced, () => board.reset(), board)
  }
</script>

<Menu
  side="top"
  groups={[
    [
      [History, m.time.lookBack, () => desk.lookBack()],
      [ChevronFirst, m.time.reset, reset, { disabled }],
      [FastForward, m.time.goTo, () => (desk.dialog = 'goTo'), { disabled, key: keyOf('goTo') }],
    ],
  ]}
>
  {#snippet trigger(props)}<IconButton {...props} icon={History} label={m.time.label} />{/snippet}
</Menu>
