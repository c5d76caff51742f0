<script lang="ts">
  import { modelNames, modelOf } from '../../models'
  import { m } from '../messages'
  import Modal from '../parts/Modal.svelte'
  import { getRoomParts } from '../room/context'
  import Topics from '../parts/Topics.svelte'
  import KeysHelp from './KeysHelp.svelte'
  import ModelHelp from './ModelHelp.svelte'

  const { dialogs } = getRoomParts()
  let chosen = $state('keys')
  const topics = $derived([
    ['keys', m.help.keys],
    ['sharing', m.help.sharing],
    ...modelNames().map((name) => [name, m.models[name].name]),
  ])
</script>

<Modal title={m.help.title} isWide onclose={dialogs.close}>
  <Topics label={m.help.topics} {topics} bind:chosen>
    {#if chosen === 'keys'}
      <KeysHelp />
    {:else if chosen === 'sharing'}
      {#each m.help.sharingText as paragraph (paragraph)}<p>{paragraph}</p>{/each}
    {:else}
      <ModelHelp model={modelOf({ model: chosen })} />
    {/if}
  </Topics>
</Modal>
