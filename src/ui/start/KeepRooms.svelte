<!-- Ways to keep this device's rooms, which matter most where the browser has not promised to. -->
<script lang="ts">
  import { Download } from '@lucide/svelte'
  import { loadBackups, type Lifemesh } from '../../app/lifemesh'
  import { download } from '../files'
  import { installation } from '../installation.svelte'
  import { m } from '../messages'
  import { attempt } from '../notices'

  let { lifemesh }: { lifemesh: Lifemesh } = $props()
  // Asked again after an offer to install, which is when Chromium makes that promise.
  const isPromised = $derived((installation.offer, navigator.storage?.persisted?.().catch(() => false)))

  async function downloadAll(): Promise<void> {
    await (await loadBackups()).backUpRooms(lifemesh.clock, (zip) => download('lifemesh-rooms.zip', zip))
  }
</script>

{#await isPromised then promised}
  {#if !promised}
    <p>
      <b>{m.start.mayBeErased}</b>
      {#if installation.state === 'installed' && !installation.offer}{m.start.howToInstall}{/if}
    </p>
  {/if}
  <div class="row wrapping">
    {#if !promised && installation.offer}
      <button class="outlined" onclick={() => attempt(() => installation.install())}>{m.start.install}</button>
    {/if}
    <button class="outlined" onclick={() => attempt(downloadAll)}><Download />{m.start.downloadAll}</button>
  </div>
{/await}

<style>
  p {
    font-size: 13px;
  }

  b {
    font-weight: 500;
  }
</style>
