<!-- A button that does what a key does, and names the key in its tooltip. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte'
  import IconButton from '../parts/IconButton.svelte'
  import { getRoomParts } from './context'
  import { keyOf, SHORTCUTS, type Shortcut, type ShortcutName } from './shortcuts'

  let { does, ...rest }: { does: ShortcutName } & ComponentProps<typeof IconButton> = $props()
  const parts = getRoomParts()
  const { run }: Shortcut = $derived(SHORTCUTS[does])
</script>

<IconButton shortcut={keyOf(does)} onclick={() => run?.(parts, '')} {...rest} />
