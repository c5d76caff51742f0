<script lang="ts">
  import KeepStampDialog from '../editor/KeepStampDialog.svelte'
  import HelpDialog from '../help/HelpDialog.svelte'
  import GalleryDialog from '../model/GalleryDialog.svelte'
  import ScenarioDialog from '../model/ScenarioDialog.svelte'
  import InviteDialog from '../share/InviteDialog.svelte'
  import JoinDialog from '../share/JoinDialog.svelte'
  import ServersDialog from '../share/ServersDialog.svelte'
  import ShareDialog from '../share/ShareDialog.svelte'
  import PreferencesDialog from '../view/PreferencesDialog.svelte'
  import BoardsDialog from './BoardsDialog.svelte'
  import type { Desk } from './desk.svelte'
  import DownloadDialog from './DownloadDialog.svelte'
  import GoToDialog from './GoToDialog.svelte'
  import LibraryDialog from './LibraryDialog.svelte'
  import PasteDialog from './PasteDialog.svelte'
  import TimelinesDialog from './TimelinesDialog.svelte'

  const DIALOGS = {
    share: ShareDialog,
    invite: InviteDialog,
    join: JoinDialog,
    paste: PasteDialog,
    keepStamp: KeepStampDialog,
    boards: BoardsDialog,
    scenario: ScenarioDialog,
    library: LibraryDialog,
    download: DownloadDialog,
    goTo: GoToDialog,
    preferences: PreferencesDialog,
    help: HelpDialog,
  }

  let { desk }: { desk: Desk } = $props()
  const { dialog, room } = $derived(desk)
  const onclose = (): void => (desk.dialog = undefined)
</script>

{#if dialog === 'servers'}
  <ServersDialog {onclose} />
{:else if dialog === 'timelines'}
  <TimelinesDialog {room} {onclose} />
{:else if dialog === 'gallery' || dialog === 'addBoard'}
  <GalleryDialog {desk} adds={dialog === 'addBoard'} {onclose} />
{:else if dialog}
  {const Dialog = $derived(DIALOGS[dialog])}
  <Dialog {desk} {onclose} />
{/if}
