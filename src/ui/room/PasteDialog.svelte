<script lang="ts">
  import { m } from '../messages'
  import { openOrOffer } from '../opening'
  import Modal from '../parts/Modal.svelte'
  import { getBoard, getRoomParts } from './context'

  const { dialogs, editor } = getRoomParts()
  const board = getBoard()
  let text = $state('')

  async function use(button?: string): Promise<void> {
    const pasted = text
    const replace = () => openOrOffer(async (options) => editor.replaceBoard(board, await board.read(pasted, options)))
    if (await (button === 'replace' ? replace() : editor.holdText(pasted))) dialogs.close()
  }
</script>

<Modal title={m.paste.title} about={m.paste.about} action={use} onclose={dialogs.close}>
  <textarea class="mono" rows="8" aria-label={m.paste.label} spellcheck="false" bind:value={text}></textarea>
  <div class="row wrapping">
    <button class="primary">{m.paste.place}</button>
    <button class="outlined" value="replace">{m.stamp.replaceInstead}</button>
  </div>
</Modal>
