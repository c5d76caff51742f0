<script lang="ts">
  import { Eye, Maximize, SlidersHorizontal, ZoomIn, ZoomOut } from '@lucide/svelte'
  import { m } from '../messages'
  import { attempt } from '../notices'
  import IconButton from '../parts/IconButton.svelte'
  import Popup from '../parts/Popup.svelte'
  import ViewOptions from '../view/ViewOptions.svelte'
  import type { Desk } from './desk.svelte'
  import { ZOOM_STEP } from './keys'

  let { desk }: { desk: Desk } = $props()
</script>

<div class="panel bar">
  <IconButton
    class="roomy-only"
    icon={ZoomOut}
    label={m.tools.zoomOut}
    shortcut="["
    onclick={() => desk.view?.zoom(1 / ZOOM_STEP)}
  />
  <IconButton
    class="roomy-only"
    icon={ZoomIn}
    label={m.tools.zoomIn}
    shortcut="]"
    onclick={() => desk.view?.zoom(ZOOM_STEP)}
  />
  <IconButton icon={Maximize} label={m.tools.fit} shortcut="F" onclick={() => attempt(() => desk.view?.fit())} />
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
