<script lang="ts">
  import { ChevronFirst, FastForward, History } from '@lucide/svelte'
  import { m } from '../messages'
  import Menu, { type Item } from '../parts/Menu.svelte'
  import { getBoard, getRoomParts } from './context'
  import { keyOf } from './shortcuts'

  const { workspace, dialogs } = getRoomParts()
  const board = getBoard()
  const disabled = $derived(workspace.isReadOnly)

  async function reset(): Promise<void> {
    if (board.progress.generation === board.state.firstGeneration && !board.running) return
    // A reset would otherwise wait for a long step to end.
    if (board.running) await board.pause()
    await workspace.sweep(board, m.notices.replaced, () => board.reset())
  }

  const items: Item[] = $derived([
    [History, m.time.lookBack, () => workspace.lookBack(board)],
    [ChevronFirst, m.time.reset, reset, { disabled }],
    [FastForward, m.time.goTo, () => dialogs.open('goTo'), { disabled, key: keyOf('goTo') }],
  ])
</script>

<Menu icon={History} label={m.time.label} side="top" groups={[items]} />
