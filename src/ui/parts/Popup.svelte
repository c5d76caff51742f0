<!-- A small panel that opens from a button. -->
<script lang="ts">
  import { Popover } from 'bits-ui'
  import type { Snippet } from 'svelte'
  import type { HTMLButtonAttributes } from 'svelte/elements'

  interface Props {
    label: string
    trigger: Snippet<[HTMLButtonAttributes]>
    side?: 'top' | 'right' | 'bottom'
    width?: number
    children: Snippet<[typeof close]>
  }

  let { label, trigger, side = 'bottom', width = 300, children }: Props = $props()
  let open = $state(false)

  /** `next` is what the popup makes way for. */
  function close(next?: () => void): void {
    open = false
    next?.()
  }
</script>

<Popover.Root bind:open>
  <Popover.Trigger>
    {#snippet child({ props })}{@render trigger(props)}{/snippet}
  </Popover.Trigger>
  <Popover.Portal>
    <Popover.Content class="popup" {side} sideOffset={12} collisionPadding={8} role="dialog" aria-label={label}>
      <div class="panel stack" style:width="{width}px">{@render children(close)}</div>
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  :global(.popup) {
    z-index: 2;
  }

  div {
    max-width: calc(100vw - 16px);
    max-height: var(--bits-floating-available-height);
    padding: 14px;
    overflow: auto;
  }
</style>
