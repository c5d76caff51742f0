<script lang="ts">
  import { ABOUT_FIELDS } from '../../world/pattern'
  import { download, fileNameOf } from '../files'
  import { m, translated } from '../messages'
  import Modal from '../parts/Modal.svelte'
  import { getBoard, getRoomParts } from '../room/context'

  const { room, facts, workspace, dialogs } = getRoomParts()
  const board = getBoard()
  const notes = translated(facts.notes)
  const about = $state({
    title: notes.title || m.models[facts.setup.model].name,
    author: notes.author || facts.attendees[0].name,
    description: notes.description || m.models[facts.setup.model].about,
  })

  async function save(button?: string): Promise<void> {
    const shown = workspace.shownBoard
    // A room that takes no more edits can still be saved.
    const isChanged = ABOUT_FIELDS.some((field) => about[field] !== notes[field])
    if (isChanged && (button === 'keep' || !(room.obstacle() || facts.isWatching))) await board.describe(about)
    if (button !== 'keep') download(fileNameOf(room, 'xml', about.title), await shown.export('xml', { ...about }))
    dialogs.close()
  }
</script>

<Modal title={m.scenario.title} about={m.scenario.about} action={save} onclose={dialogs.close}>
  <label>{m.scenario.fields.title}<input type="text" required bind:value={about.title} /></label>
  <label>{m.scenario.fields.author}<input type="text" required bind:value={about.author} /></label>
  <label>{m.scenario.fields.description}<textarea rows="5" required bind:value={about.description}></textarea></label>
  <div class="row wrapping">
    <button class="primary">{m.scenario.download}</button>
    <button class="outlined" value="keep">{m.scenario.keep}</button>
  </div>
</Modal>
