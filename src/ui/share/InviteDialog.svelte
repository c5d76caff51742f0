<!-- The inviter's side of joining with no server. -->
<script lang="ts">
  import { Camera, Image } from '@lucide/svelte'
  import { onDestroy, tick } from 'svelte'
  import { toast } from 'svelte-sonner'
  import { pickFile } from '../files'
  import { explain, m } from '../messages'
  import Form from '../parts/Form.svelte'
  import Modal from '../parts/Modal.svelte'
  import { getRoomParts } from '../room/context'
  import CopyField from './CopyField.svelte'
  import QrCode from './QrCode.svelte'
  import { scanCamera, scanPicture } from './scan'

  const { room, dialogs } = getRoomParts()
  let invitation = $state(room.invite())
  let reply = $state('')
  let isLinking = $state(false)
  let scanning = $state<AbortController>()
  let video = $state<HTMLVideoElement>()
  onDestroy(() => scanning?.abort())

  async function useCamera(): Promise<string | undefined> {
    if (scanning) return void scanning.abort()
    const { signal } = (scanning = new AbortController())
    await tick()
    return scanCamera(video!, signal).finally(() => (scanning = undefined))
  }

  async function usePicture(): Promise<string | undefined> {
    const file = await pickFile('image/*')
    return file && scanPicture(file)
  }

  async function accept(source?: string): Promise<void> {
    const text = source === 'camera' ? await useCamera() : source === 'picture' ? await usePicture() : reply
    if (text === undefined) return
    isLinking = true
    await room.acceptReply(text).finally(() => (isLinking = false))
    toast(m.invitation.linked)
    dialogs.close()
  }
</script>

<Modal title={m.invitation.title} about={m.invitation.about} onclose={dialogs.close}>
  {#await invitation}
    <p class="muted" role="status">{m.invitation.preparing}</p>
  {:then text}
    <CopyField label={m.invitation.send} {text} copyLabel={m.invitation.copy} />
    {#if !scanning}<QrCode {text} label={m.invitation.qr} />{/if}
  {:catch error}
    <p class="error" role="alert">{explain(error)}</p>
  {/await}
  {#if scanning}<video bind:this={video} aria-label={m.invitation.camera} muted playsinline></video>{/if}
  <Form action={accept}>
    <label class="field">
      {m.invitation.enterReply}
      <input type="text" placeholder="reply=1.…" autocomplete="off" spellcheck="false" bind:value={reply} />
    </label>
    <div class="row wrapping">
      <button class="primary" disabled={isLinking}>{isLinking ? m.invitation.linking : m.invitation.accept}</button>
      {#if navigator.mediaDevices}
        <button class="outlined" value="camera" aria-pressed={!!scanning}><Camera />{m.invitation.camera}</button>
      {/if}
      <button class="outlined" value="picture"><Image />{m.invitation.picture}</button>
      <button type="button" class="muted" onclick={() => (invitation = room.invite())}>{m.invitation.again}</button>
    </div>
  </Form>
</Modal>

<style>
  video {
    width: 100%;
    border-radius: 8px;
  }
</style>
