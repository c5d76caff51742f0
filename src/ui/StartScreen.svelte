<script lang="ts">
  import { Plus } from '@lucide/svelte'
  import type { Lifemesh } from '../app/lifemesh'
  import { pickFile } from './files'
  import icon from './icon.svg'
  import JoinForm from './JoinForm.svelte'
  import { m } from './messages'
  import { attempt, openOrOffer } from './notices'
  import FileDrop from './parts/FileDrop.svelte'

  let { lifemesh }: { lifemesh: Lifemesh } = $props()

  async function openFile(file: File | undefined): Promise<void> {
    await openOrOffer(async (lenient) => {
      const pattern = file && (await lifemesh.openFile(file, { lenient }))
      if (pattern) await lifemesh.openWith(pattern)
    })
  }
</script>

<FileDrop ondrop={openFile} />

<main>
  <div class="panel stack">
    <header class="row">
      <img src={icon} alt="" width="40" height="40" />
      <h1>{m.name}</h1>
    </header>
    <div>
      <h2>{m.start.tagline}</h2>
      <p class="muted">{m.start.pitch}</p>
    </div>
    <button class="primary" onclick={() => attempt(() => lifemesh.open())}><Plus />{m.start.create}</button>
    <p class="or muted">{m.start.or}</p>
    <JoinForm {lifemesh} />
    <button class="muted" onclick={() => attempt(async () => openFile(await pickFile()))}>{m.start.openFile}</button>
  </div>
</main>

<style>
  main {
    --control: 44px;
    display: grid;
    place-items: center;
    min-height: 100dvh;
    padding: 16px;
    background:
      linear-gradient(var(--grid) 1px, transparent 0) center / 16px 16px,
      linear-gradient(90deg, var(--grid) 1px, transparent 0) center / 16px 16px;
  }

  .panel {
    gap: 16px;
    width: min(420px, 100%);
    padding: clamp(20px, 5vw, 32px) clamp(20px, 5vw, 32px) 16px;
    border-radius: 20px;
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
