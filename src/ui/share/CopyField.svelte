<script lang="ts">
  import { Check, Copy } from '@lucide/svelte'
  import { copyText } from '../files'
  import { m } from '../messages'

  let { label, text, copyLabel, isCode }: { label: string; text: string; copyLabel: string; isCode?: boolean } =
    $props()
  let copied = $state(false)
</script>

<div>
  <h3>{label}</h3>
  <div class="row">
    <input
      type="text"
      class={isCode ? 'mono code' : 'muted'}
      readonly
      aria-label={label}
      value={text}
      onclick={(event) => event.currentTarget.select()}
    />
    <button
      class="outlined"
      aria-label={copyLabel}
      onclick={async () => (copied = await copyText(text))}
      onblur={() => (copied = false)}
    >
      {#if copied}<Check />{m.copied}{:else}<Copy />{m.copy}{/if}
    </button>
  </div>
</div>

<style>
  h3 {
    margin-bottom: 4px;
  }

  .row {
    align-items: stretch;
  }

  input.code {
    font-size: clamp(14px, 4vw, 20px);
    font-weight: 600;
    text-align: center;
  }

  button {
    min-width: 96px;
  }
</style>
