<script lang="ts">
  import { Eye, Maximize, SlidersHorizontal, ZoomIn, ZoomOut } from '@lucide/svelte'
  import { m } from '../messages'
  import IconButton from '../parts/IconButton.svelte'
  import Popup from '../parts/Popup.svelte'
  import ViewOptions from '../view/ViewOptions.svelte'
  import type { Desk } from './desk.svelte'
  import ShortcutButton from './ShortcutButton.svelte'

  let { desk }: { desk: Desk } = $props()
</script>

<div class="panel bar">
  <ShortcutButton {desk} does="zoomOut" class="roomy-only" icon={ZoomOut} label={m.tools.zoomOut} />
  <ShortcutButton {desk} does="zoomIn" class="roomy-only" icon={ZoomIn} label={m.tools.zoomIn} />
  <ShortcutButton {desk} does="fit" icon={Maximize} label={m.tools.fit} />
  <Popup label={m.view.label} side="top" width={320}>
    {#snippet trigger(props)}<IconButton {...props} icon={Eye} label={m.view.label} />{/snippet}
    <ViewOptions {desk} />
  </Popup>
  <IconButton
    icon={SlidersHorizontal}
    label={m.panel.label}
    aria-pressed={desk.place.showsPanel}
    onclick={() => desk.togglePanel()}
  />
</div>
