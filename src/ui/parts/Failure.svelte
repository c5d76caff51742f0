<!-- Why something failed, beside its field. That may be at the very end of what a panel shows. -->
<script lang="ts">
  import { explain } from '../messages'

  let { error }: { error: unknown } = $props()
</script>

{#if error}
  <p class="error" role="alert" {@attach (line) => line.scrollIntoView({ block: 'nearest' })}>{explain(error)}</p>
{/if}
