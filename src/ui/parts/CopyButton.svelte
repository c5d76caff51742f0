<script lang="ts">
  import { Check, Copy } from '@lucide/svelte'
  import { copyText } from '../files'
  import { m } from '../messages'

  let { text, label }: { text: string; label: string } = $props()
  let copied = $state(false)
</script>

<button
  class="outlined"
  aria-label={label}
  onclick={async () => (copied = await copyText(text))}
  onblur={() => (copied = false)}
>
  {#if copied}<Check />{m.copied}{:else}<Copy />{m.copy}{/if}
</button>

<style>
  button {
    min-width: 96px;
  }
</style>
