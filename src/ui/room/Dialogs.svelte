<script lang="ts">
  import HelpDialog from '../help/HelpDialog.svelte'
  import JoinForm from '../JoinForm.svelte'
  import { m } from '../messages'
  import GalleryDialog from '../model/GalleryDialog.svelte'
  import ScenarioDialog from '../model/ScenarioDialog.svelte'
  import Modal from '../parts/Modal.svelte'
  import PreferencesDialog from '../view/PreferencesDialog.svelte'
  import BoardsDialog from './BoardsDialog.svelte'
  import type { Desk } from './desk.svelte'
  import DownloadDialog from './DownloadDialog.svelte'
  import GoToDialog from './GoToDialog.svelte'
  import LibraryDialog from './LibraryDialog.svelte'
  import PasteDialog from './PasteDialog.svelte'
  import ShareDialog from './ShareDialog.svelte'
  import TimelinesDialog from './TimelinesDialog.svelte'

  const DIALOGS = {
    paste: PasteDialog,
    boards: BoardsDialog,
    scenario: ScenarioDialog,
    library: LibraryDialog,
    download: DownloadDialog,
    goTo: GoToDialog,
    preferences: PreferencesDialog,
    help: HelpDialog,
  }

  let { desk }: { desk: Desk } = $props()
  const { dialog, room, lifemesh } = $derived(desk)
  const onclose = (): void => (desk.dialog = undefined)
</script>

{#if dialog === 'share'}
  <ShareDialog {room} {onclose} />
{:else if dialog === 'timelines'}
  <TimelinesDialog {room} {onclose} />
{:else if dialog === 'join'}
  <Modal title={m.join.title} {onclose}><JoinForm {lifemesh} onjoined={onclose} /></Modal>
{:else if dialog === 'gallery' || dialog === 'addBoard'}
  <GalleryDialog {desk} adds={dialog === 'addBoard'} {onclose} />
{:else if dialog}
  {const Dialog = $derived(DIALOGS[dialog])}
  <Dialog {desk} {onclose} />
{/if}
