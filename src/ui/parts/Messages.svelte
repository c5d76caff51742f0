<!-- What shows messages is loaded with the first of them. If that fails they are shown plainly, as they may say why. -->
<script lang="ts">
  import { toast } from 'svelte-sonner'
  import { m } from '../messages'

  const messages = $derived(toast.getActiveToasts())
  let hasHadOne = $state(false)
  $effect(() => {
    if (messages.length > 0) hasHadOne = true
  })
</script>

<div aria-live="polite">
  {#if hasHadOne}
    {#await import('./Toaster.svelte') then { default: Toaster }}
      <Toaster />
    {:catch}
      {#each messages.slice(0, 1) as { id, title, description, action } (id)}
        <div class="panel row wrapping">
          <p>{title} {description}</p>
          {#if action && 'label' in action}<button class="outlined" onclick={action.onClick}>
              {action.label}
            </button>{/if}
          <button class="outlined" onclick={() => toast.dismiss(id)}>{m.close}</button>
        </div>
      {/each}
    {/await}
  {/if}
</div>

<style>
  .panel {
    position: fixed;
    z-index: 1;
    bottom: var(--messages-bottom, 12px);
    left: var(--messages-left, 12px);
    max-width: min(356px, 100vw - 24px);
    padding: 12px;
    pointer-events: auto;
  }
</style>
