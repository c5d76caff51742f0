<script lang="ts">
  import { m } from '../messages'
  import { openOrOffer } from '../opening'
  import Form from '../parts/Form.svelte'
  import Modal from '../parts/Modal.svelte'
  import { holdText } from '../placing'
  import type { Desk } from './desk.svelte'

  let { desk, onclose }: { desk: Desk; onclose: () => void } = $props()
  let text = $state('')

  async function use(button?: string): Promise<void> {
    const { board } = desk.room
    const pasted = text
    const replace = () => openOrOffer(async (options) => desk.replaceBoard(await board.read(pasted, options), board))
    if (await (button === 'replace' ? replace() : holdText(desk, pasted))) onclose()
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
