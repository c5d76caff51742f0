<script lang="ts">
  import { Maximize, SlidersHorizontal, UserPlus, ZoomIn, ZoomOut } from '@lucide/svelte'
  import { untrack } from 'svelte'
  import type { Lifemesh } from '../../app/lifemesh'
  import type { Room } from '../../room/room'
  import JoinForm from '../JoinForm.svelte'
  import { m } from '../messages'
  import { attempt } from '../notices'
  import FileDrop from '../parts/FileDrop.svelte'
  import IconButton from '../parts/IconButton.svelte'
  import Modal from '../parts/Modal.svelte'
  import GalleryDialog from '../model/GalleryDialog.svelte'
  import Inks from '../model/Inks.svelte'
  import ModelPanel from '../model/ModelPanel.svelte'
  import ScenarioDialog from '../model/ScenarioDialog.svelte'
  import Banners from './Banners.svelte'
  import BoardCanvas from './BoardCanvas.svelte'
  import BoardTabs from './BoardTabs.svelte'
  import { Desk } from './desk.svelte'
  import DownloadDialog from './DownloadDialog.svelte'
  import Figures from './Figures.svelte'
  import Hint from './Hint.svelte'
  import { onCopy, onKey, onPaste, ZOOM_STEP } from './keys'
  import LibraryDialog from './LibraryDialog.svelte'
  import PasteDialog from './PasteDialog.svelte'
  import People from './People.svelte'
  import RoomMenu from './RoomMenu.svelte'
  import ShareDialog from './ShareDialog.svelte'
  import Status from './Status.svelte'
  import TimelinesDialog from './TimelinesDialog.svelte'
  import Toolbar from './Toolbar.svelte'
  import Transport from './Transport.svelte'

  let { lifemesh, room }: { lifemesh: Lifemesh; room: Room } = $props()
  const desk = untrack(() => new Desk(lifemesh, room))
  let stage = $state<Element>()
  const closeDialog = (): void => (desk.dialog = undefined)
</script>

<svelte:window
  onkeydown={(event) => onKey(desk, event)}
  oncopy={(event) => onCopy(desk, event)}
  onpaste={(event) => onPaste(desk, event)}
/>

<FileDrop ondrop={(file) => desk.openFile(file)} />

<main>
  <div class="stage" bind:this={stage}></div>
  {#if stage}<BoardCanvas {desk} {stage} />{/if}
  <header>
    <div class="panel bar"><RoomMenu {desk} /><Status {desk} /></div>
    <div class="panel bar">
      <People {desk} />
      <button class="primary" onclick={() => (desk.dialog = 'share')}><UserPlus />{m.share.button}</button>
    </div>
  </header>
  <div class="notes"><BoardTabs {desk} /><Banners {desk} /><Inks {desk} /></div>
  {#if desk.showsPanel}<div class="side"><ModelPanel {desk} /></div>{/if}
  <div class="tools"><Toolbar {desk} /></div>
  <div class="hint"><Hint {desk} /></div>
  <footer>
    <div class="figures"><Figures {desk} /></div>
    <div class="transport"><Transport {desk} /></div>
    <div class="view panel bar">
      <IconButton
        class="wide-only"
        icon={ZoomOut}
        label={m.tools.zoomOut}
        shortcut="["
        onclick={() => desk.view?.zoom(1 / ZOOM_STEP)}
      />
      <IconButton
        class="wide-only"
        icon={ZoomIn}
        label={m.tools.zoomIn}
        shortcut="]"
        onclick={() => desk.view?.zoom(ZOOM_STEP)}
      />
      <IconButton icon={Maximize} label={m.tools.fit} shortcut="F" onclick={() => attempt(() => desk.view?.fit())} />
      <IconButton
        icon={SlidersHorizontal}
        label={m.panel.label}
        aria-pressed={desk.showsPanel}
        onclick={() => desk.togglePanel()}
      />
    </div>
  </footer>
</main>

{#if desk.dialog === 'share'}
  <ShareDialog {room} onclose={closeDialog} />
{:else if desk.dialog === 'join'}
  <Modal title={m.join.title} onclose={closeDialog}><JoinForm {lifemesh} onjoined={closeDialog} /></Modal>
{:else if desk.dialog === 'paste'}
  <PasteDialog {desk} onclose={closeDialog} />
{:else if desk.dialog === 'gallery'}
  <GalleryDialog {desk} onclose={closeDialog} />
{:else if desk.dialog === 'scenario'}
  <ScenarioDialog {desk} onclose={closeDialog} />
{:else if desk.dialog === 'library'}
  <LibraryDialog {desk} onclose={closeDialog} />
{:else if desk.dialog === 'download'}
  <DownloadDialog {desk} onclose={closeDialog} />
{:else if desk.dialog === 'timelines'}
  <TimelinesDialog {room} onclose={closeDialog} />
{/if}

<style>
  main {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template:
      'header header header' auto
      'tools notes side' auto
      'tools stage side' minmax(0, 1fr)
      'footer footer footer' auto
      / auto minmax(0, 1fr) auto;
    gap: var(--gap);
    height: 100dvh;
    padding: var(--gap) var(--gap) max(var(--gap), env(safe-area-inset-bottom));
    user-select: none;
    /* The board lies under everything, and takes whatever the controls do not. */
    pointer-events: none;
  }

  header {
    display: flex;
    grid-area: header;
    justify-content: space-between;
  }

  .notes {
    display: grid;
    grid-area: notes;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    justify-items: center;
  }

  .tools {
    grid-area: tools;
    place-self: center start;
  }

  .stage {
    grid-area: stage;
  }

  .side {
    display: grid;
    grid-area: side;
    grid-template-rows: minmax(0, auto);
    align-content: start;
    width: 310px;
    min-height: 0;
  }

  footer {
    display: grid;
    grid-area: footer;
    grid-template: 'figures transport view' / 1fr auto 1fr;
    gap: var(--gap);
  }

  .hint {
    grid-area: stage;
    place-self: end center;
  }

  .figures {
    grid-area: figures;
    justify-self: start;
  }

  .transport {
    grid-area: transport;
  }

  .view {
    grid-area: view;
    justify-self: end;
  }

  @media (max-width: 720px) {
    main {
      grid-template:
        'header header' auto
        'figures figures' auto
        'notes notes' auto
        'stage stage' minmax(0, 1fr)
        'side side' auto
        'tools view' auto
        'transport transport' auto
        / minmax(0, 1fr) auto;
    }

    footer {
      display: contents;
    }

    .figures {
      max-width: 100%;
    }

    .side {
      width: auto;
      max-height: 36dvh;
    }

    .tools {
      justify-self: stretch;
    }
  }
</style>
