<script lang="ts">
  import { toast, Toaster } from 'svelte-sonner'
  import { Lifemesh } from '../app/lifemesh'
  import type { Room } from '../room/room'
  import { m, nickname } from './messages'
  import { showError, showNotice } from './notices'
  import RoomScreen from './room/RoomScreen.svelte'
  import StartScreen from './StartScreen.svelte'

  let room = $state.raw<Room | null>(null)
  let started = $state(false)

  const lifemesh = new Lifemesh({
    nickname,
    failed: showError,
    mayDiscard: () => confirm(m.notices.discardUnsaved),
    roomChanged(next) {
      toast.dismiss()
      room = next
      next?.onNotice((notice) => showNotice(next, notice))
    },
  })
  window.lifemesh = lifemesh
  void lifemesh.followAddress().then(() => (started = true))
</script>

<svelte:window onunhandledrejection={(event) => showError(event.reason)} />

{#if room}
  {#key room}
    <RoomScreen {lifemesh} {room} />
  {/key}
{:else if started}
  <StartScreen {lifemesh} />
{/if}

<Toaster
  theme="system"
  position="top-right"
  offset={{ top: 72, right: 12 }}
  mobileOffset={{ top: 64, left: 8, right: 8 }}
  closeButton
  closeButtonAriaLabel={m.close}
/>
