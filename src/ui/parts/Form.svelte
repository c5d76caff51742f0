<!-- A form that shows, beside its fields, why its action failed. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import Failure from './Failure.svelte'

  interface Props {
    action: (button?: string) => unknown
    /** The value that it edits. When that changes by other means, an error no longer holds. */
    about?: unknown
    children: Snippet
  }

  let { action, about, children }: Props = $props()
  let error: unknown = $derived(void about)

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    error = undefined
    try {
      await action(event.submitter?.getAttribute('value') ?? undefined)
    } catch (cause) {
      error = cause
    }
  }
</script>

<form class="stack" onsubmit={submit} oninput={() => (error = undefined)}>
  {@render children()}
  <Failure {error} />
</form>
