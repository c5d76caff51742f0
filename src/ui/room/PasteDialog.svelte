<script lang="ts">
  import { m } from '../messages'
  import Form from '../parts/Form.svelte'
  import Modal from '../parts/Modal.svelte'
  import type { Desk } from './desk.svelte'

  let { desk, onclose }: { desk: Desk; onclose: () => void } = $props()
  let text = $state('')

  async function use(button?: string): Promise<void> {
    const pattern = await desk.room.board.read(text)
    if (button === 'replace') await desk.replaceBoard(pattern)
    else desk.hold(pattern)
    onclose()
  }
</script>

<Modal title={m.paste.title} about={m.paste.about} {onclose}>
  <Form action={use}>
    <textarea class="mono" rows="8" aria-label={m.paste.label} spellcheck="false" bind:value={text}></textarea>
    <div class="row">
      <button class="primary">{m.paste.place}</button>
      <button class="outlined" value="replace">{m.tools.replaceInstead}</button>
    </div>
  </Form>
</Modal>

<style>
  textarea {
    resize: vertical;
  }
</style>
