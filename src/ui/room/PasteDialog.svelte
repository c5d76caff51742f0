<script lang="ts">
  import { m } from '../messages'
  import { openOrOffer } from '../opening'
  import Form from '../parts/Form.svelte'
  import Modal from '../parts/Modal.svelte'
  import type { Desk } from './desk.svelte'

  let { desk, onclose }: { desk: Desk; onclose: () => void } = $props()
  let text = $state('')

  async function use(button?: string): Promise<void> {
    const { board } = desk.room
    const pasted = text
    if (button === 'replace') await openOrOffer(async (options) => desk.replaceBoard(await board.read(pasted, options)))
    else desk.editor.hold(await board.read(pasted, { lenient: true }))
    onclose()
  }
</script>

<Modal title={m.paste.title} about={m.paste.about} {onclose}>
  <Form action={use}>
    <textarea class="mono" rows="8" aria-label={m.paste.label} spellcheck="false" bind:value={text}></textarea>
    <div class="row wrapping">
      <button class="primary">{m.paste.place}</button>
      <button class="outlined" value="replace">{m.stamp.replaceInstead}</button>
    </div>
  </Form>
</Modal>
