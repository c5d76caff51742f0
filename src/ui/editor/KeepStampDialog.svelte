<script lang="ts">
  import { toast } from 'svelte-sonner'
  import { loadStamps } from '../../storage/stamps'
  import { LIMITS } from '../../world/limits'
  import { m } from '../messages'
  import Modal from '../parts/Modal.svelte'
  import { getRoomParts } from '../room/context'

  const { facts, dialogs, editor } = getRoomParts()
  let name = $state('')
  const taken = $derived(loadStamps(facts.setup.model).map((stamp) => stamp.name))

  async function keep(): Promise<void> {
    toast((await editor.keepAsStamp(name)) ? m.stamp.kept : m.paste.noCells)
    dialogs.close()
  }
</script>

<Modal title={m.stamp.keepTitle} about={m.stamp.keepAbout} action={keep} onclose={dialogs.close}>
  <label class="field">{m.stamp.name}<input type="text" maxlength={LIMITS.nameLength} bind:value={name} /></label>
  <button class="primary">{taken.includes(name.trim()) ? m.stamp.keepInstead : m.stamp.keep}</button>
</Modal>
