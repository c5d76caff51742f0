<!-- The guest's side of joining with no server. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { Room } from '../../room/room'
  import { explain, m } from '../messages'
  import Modal from '../parts/Modal.svelte'
  import CopyField from './CopyField.svelte'
  import QrCode from './QrCode.svelte'

  let { room, invitation, onclose }: { room: Room; invitation: string; onclose: () => void } = $props()
  let reply = $state('')
  let failure = $state('')

  async function answer(): Promise<void> {
    const answered = await room.answerInvitation(invitation)
    reply = answered.reply
    await answered.linked
    onclose()
  }
  untrack(answer).catch((error: unknown) => (failure = explain(error)))
</script>

<Modal title={m.invitation.replyTitle} about={failure ? undefined : m.invitation.replyAbout} {onclose}>
  {#if failure}
    <p class="error" role="alert">{failure}</p>
  {:else if reply}
    <CopyField label={m.invitation.reply} text={reply} copyLabel={m.invitation.copyReply} />
    <QrCode text={reply} label={m.invitation.replyQr} />
  {:else}
    <p class="muted" role="status">{m.invitation.preparing}</p>
  {/if}
</Modal>
