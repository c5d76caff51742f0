<!-- A form that shows, beside its fields, why its action failed. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { explain } from '../messages'

  let { action, children }: { action: (button?: string) => unknown; children: Snippet } = $props()
  let error = $state('')

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    error = ''
    try {
      await action(event.submitter?.getAttribute('value') ?? undefined)
    } catch (cause) {
      error = explain(cause)
    }
  }
</script>

<form class="stack" onsubmit={submit} oninput={() => (error = '')}>
  {@render children()}
  {#if error}<p class="error" role="alert">{error}</p>{/if}
</form>
