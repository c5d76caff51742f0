<script lang="ts">
  import { untrack } from 'svelte'
  import { ABOUT_FIELDS } from '../../world/pattern'
  import { download, fileNameOf } from '../files'
  import { m, translated } from '../messages'
  import Form from '../parts/Form.svelte'
  import Modal from '../parts/Modal.svelte'
  import type { Desk } from '../room/desk.svelte'

  let { desk, onclose }: { desk: Desk; onclose: () => void } = $props()
  const { room, setup, facts } = untrack(() => desk)
  const { board } = room
  const notes = untrack(() => translated(desk.notes))
  const about = $state({
    title: notes.title || m.models[setup.model].name,
    author: notes.author || facts.attendees[0].name,
    description: notes.description || m.models[setup.model].about,
  })

  async function save(button?: string): Promise<void> {
    const shown = desk.presentBoard()
    // A room that takes no more edits can still be saved.
    const isChanged = ABOUT_FIELDS.some((field) => about[field] !== notes[field])
    if (isChanged && (button === 'keep' || !(room.obstacle() || desk.isWatching))) await board.describe(about)
    if (button !== 'keep') download(fileNameOf(room, 'xml', about.title), await shown.export('xml', { ...about }))
    onclose()
  }
</script>

<Modal title={m.scenario.title} about={m.scenario.about} {onclose}>
  <Form action={save}>
    <label>{m.scenario.fields.title}<input type="text" required bind:value={about.title} /></label>
    <label>{m.scenario.fields.author}<input type="text" required bind:value={about.author} /></label>
    <label>{m.scenario.fields.description}<textarea rows="5" required bind:value={about.description}></textarea></label>
    <div class="row wrapping">
      <button class="primary">{m.scenario.download}</button>
      <button class="outlined" value="keep">{m.scenario.keep}</button>
    </div>
  </Form>
</Modal>
