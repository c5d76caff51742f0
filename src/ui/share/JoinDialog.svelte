<script lang="ts">
  import { m } from '../messages'
  import Modal from '../parts/Modal.svelte'
  import type { Desk } from '../room/desk.svelte'
  import JoinForm from './JoinForm.svelte'

  let { desk, onclose }: { desk: Desk; onclose: () => void } = $props()
</script>

<Modal title={m.join.title} about={m.invitation.joinAbout} {onclose}>
  <JoinForm lifemesh={desk.lifemesh} onjoined={onclose} />
</Modal>
