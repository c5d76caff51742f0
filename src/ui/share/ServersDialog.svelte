<script lang="ts">
  import { parseIceServer } from '../../net/ice'
  import { loadOwnIce, saveOwnIce } from '../../storage/servers'
  import { atLine } from '../../world/problem'
  import { m } from '../messages'
  import Modal from '../parts/Modal.svelte'
  import { getRoomParts } from '../room/context'

  const { dialogs } = getRoomParts()
  let text = $state(loadOwnIce().join('\n'))

  function save(): void {
    const lines = text.split('\n').map((line) => line.trim())
    for (const [i, line] of lines.entries()) if (line) atLine(i + 1, () => parseIceServer(line))
    saveOwnIce(lines.filter(Boolean))
    dialogs.close()
  }
</script>

<Modal title={m.servers.title} about={m.servers.about} action={save} onclose={dialogs.close}>
  <label class="field">
    {m.servers.label}
    <textarea
      class="mono"
      rows="4"
      placeholder={['stun:example.org:3478', 'turn:user:password@example.org:3478'].join('\n')}
      autocapitalize="off"
      spellcheck="false"
      bind:value={text}></textarea>
  </label>
  <button class="primary">{m.servers.save}</button>
</Modal>
