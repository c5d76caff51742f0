<script lang="ts">
  import { toast } from 'svelte-sonner'
  import { preferencesFile, readPreferencesFile, usualPreferences } from '../../storage/preferences'
  import { download, pickFile, textOf } from '../files'
  import { m } from '../messages'
  import Form from '../parts/Form.svelte'
  import Modal from '../parts/Modal.svelte'
  import { preferences } from '../preferences.svelte'
  import { getRoomParts } from '../room/context'
  import { SPEEDS } from '../room/speeds'
  import { alignChoices } from './choices'
  import LanguageAndTheme from './LanguageAndTheme.svelte'

  const { workspace, dialogs } = getRoomParts()

  const ACTIONS = {
    export: () => download('lifemesh-preferences.json', preferencesFile(preferences.current)),
    async import() {
      const file = await pickFile('.json')
      if (!file) return
      preferences.change(readPreferencesFile(await textOf(file)))
      alignChoices(workspace)
      toast(m.notices.preferencesImported)
    },
    reset() {
      preferences.change(usualPreferences())
      workspace.remember({ choices: {} })
    },
  }
</script>

<Modal title={m.preferences.title} about={m.preferences.about} onclose={dialogs.close}>
  <LanguageAndTheme />
  <label class="field">
    {m.preferences.speed}
    <select bind:value={() => preferences.current.speed, (speed) => preferences.change({ speed })}>
      <option value={null}>{m.preferences.modelSpeed}</option>
      {#each SPEEDS as speed (speed)}<option value={speed}>{m.transport.speedValue(speed)}</option>{/each}
    </select>
  </label>
  <label class="row">
    <input
      type="checkbox"
      bind:checked={() => preferences.current.gridLines, (gridLines) => preferences.change({ gridLines })}
    />
    {m.view.gridLines}
  </label>
  <button class="outlined" onclick={() => dialogs.open('servers')}>{m.servers.open}</button>
  <Form action={(button) => ACTIONS[button as keyof typeof ACTIONS]()}>
    <div class="row wrapping">
      {#each ['export', 'import', 'reset'] as const as action (action)}
        <button class="outlined" value={action}>{m.preferences[action]}</button>
      {/each}
    </div>
  </Form>
</Modal>
