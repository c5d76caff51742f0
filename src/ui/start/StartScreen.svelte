<script lang="ts">
  import { Plus } from '@lucide/svelte'
  import type { Lifemesh } from '../../app/lifemesh'
  import { LIMITS } from '../../world/limits'
  import { pickFile } from '../files'
  import icon from '../icon.svg'
  import { installation } from '../installation.svelte'
  import { m } from '../messages'
  import Gallery from '../model/Gallery.svelte'
  import { attempt } from '../notices'
  import { openOrOffer } from '../opening'
  import FileDrop from '../parts/FileDrop.svelte'
  import JoinForm from '../share/JoinForm.svelte'
  import LanguageAndTheme from '../view/LanguageAndTheme.svelte'
  import { newRoom } from './new-room'
  import RecentRooms from './RecentRooms.svelte'

  let { lifemesh }: { lifemesh: Lifemesh } = $props()

  let recent: RecentRooms | undefined
  let isOpening = false

  /** A double click must not make two rooms. */
  async function openOne(open: () => Promise<unknown>): Promise<void> {
    if (isOpening) return
    isOpening = true
    await open().finally(() => (isOpening = false))
  }

  async function openFile(file: File | undefined): Promise<void> {
    await openOrOffer(async (options) => {
      const pattern = file && (await lifemesh.openFile(file, options))
      if (pattern) await lifemesh.openWith(pattern)
      else await recent?.refresh()
    })
  }
</script>

<FileDrop ondrop={openFile} />

<main>
  <div class="top">
    <section class="panel stack">
      <header class="row">
        <img src={icon} alt="" width="40" height="40" />
        <h1>{m.name}</h1>
      </header>
      <div>
        <h2>{m.start.tagline}</h2>
        <p class="muted">{m.start.pitch}</p>
      </div>
      <label class="field">
        {m.people.yourName}
        <input
          type="text"
          maxlength={LIMITS.nameLength}
          value={lifemesh.playerName}
          onchange={({ currentTarget: { value } }) => attempt(() => (lifemesh.playerName = value))}
        />
      </label>
      <LanguageAndTheme />
      <button class="primary" onclick={() => attempt(() => openOne(() => newRoom(lifemesh)))}>
        <Plus />{m.start.create}
      </button>
      <p class="or muted">{m.start.or}</p>
      <JoinForm {lifemesh} />
      <button class="muted" onclick={() => attempt(async () => openFile(await pickFile()))}>{m.start.openFile}</button>
      {#if installation.hasUpdate}
        <button class="outlined" onclick={() => installation.update()}>{m.app.updateReady} {m.app.update}</button>
      {:else if installation.state === 'insecure'}
        <small class="muted">{m.app.states.insecure[1]}</small>
      {/if}
    </section>
    <RecentRooms {lifemesh} bind:this={recent} />
  </div>
  <section class="panel stack">
    <h2>{m.start.gallery}</h2>
    <Gallery {lifemesh} onpick={(pattern) => openOne(() => lifemesh.openWith(pattern))} />
  </section>
</main>

<style>
  main {
    --control: 42px;
    display: grid;
    grid-template-columns: min(860px, 100%);
    gap: 16px;
    place-content: start center;
    min-height: 100dvh;
    padding: clamp(12px, 3vw, 32px);
    background:
      linear-gradient(var(--grid) 1px, transparent 0) center / 16px 16px,
      linear-gradient(90deg, var(--grid) 1px, transparent 0) center / 16px 16px;
  }

  main :global(section.panel) {
    padding: clamp(16px, 4vw, 28px);
    border-radius: 20px;
  }

  .top {
    display: flex;
    flex-wrap: wrap;
    gap: 16px;
    justify-content: center;

    > :global(section) {
      flex: 1 1 320px;
    }

    > section:only-child {
      max-width: 460px;
    }
  }

  header {
    gap: 14px;
  }

  h1 {
    font-size: 32px;
    letter-spacing: -0.02em;
  }

  .or {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: 12px;
    align-items: center;

    &::before,
    &::after {
      border-top: 1px solid var(--line);
      content: '';
    }
  }
</style>
