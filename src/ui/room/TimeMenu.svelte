<script lang="ts">
  import { ChevronFirst, FastForward, History } from '@lucide/svelte'
  import { m } from '../messages'
  import IconButton from '../parts/IconButton.svelte'
  import Menu from '../parts/Menu.svelte'
  import type { Desk } from './desk.svelte'

  let { desk }: { desk: Desk } = $props()
</script>

<Menu
  side="top"
  groups={[
    [
      [History, m.time.lookBack, () => desk.lookBack()],
      [ChevronFirst, m.time.reset, () => desk.room.board.reset(), desk.isWatching],
      [FastForward, m.time.goTo, () => (desk.dialog = 'goTo'), desk.isWatching],
    ],
  ]}
>
  {#snippet trigger(props)}<IconButton {...props} icon={History} label={m.time.label} />{/snippet}
</Menu>
