<script lang="ts">
  import { worksOnlyHere } from '../../room/code'
  import type { Room } from '../../room/room'
  import { m } from '../messages'
  import CopyButton from '../parts/CopyButton.svelte'
  import Modal from '../parts/Modal.svelte'
  import QrCode from '../parts/QrCode.svelte'

  let { room, onclose }: { room: Room; onclose: () => void } = $props()
</script>

{#snippet field(label: string, text: string, copyLabel: string, kind: string)}
  <div>
    <h3>{label}</h3>
    <div class="row">
      <input
        type="text"
        class={kind}
        readonly
        aria-label={label}
        value={text}
        onclick={(event) => event.currentTarget.select()}
      />
      <CopyButton {text} label={copyLabel} />
    </div>
  </div>
{/snippet}

<Modal title={m.share.title} about={m.share.about} {onclose}>
  {@render field(m.share.code, room.code, m.share.copyCode, 'mono code')}
  {@render field(m.share.link, room.link, m.share.copyLink, 'muted')}
  <QrCode text={room.link} label={m.share.qr} />
  {#if worksOnlyHere(new URL(room.link).hostname)}
    <p><b>{m.share.localOnly}</b> {m.share.localAdvice} <code class="mono">{m.share.hostCommand}</code></p>
  {/if}
</Modal>

<style>
  h3 {
    margin-bottom: 4px;
  }

  input.code {
    font-size: clamp(14px, 4vw, 20px);
    font-weight: 600;
    text-align: center;
  }

  .row {
    align-items: stretch;
  }

  p {
    padding: 10px 12px;
    border-radius: 8px;
    background: var(--warn-wash);
    font-size: 13px;
  }

  code {
    white-space: nowrap;
  }
</style>
