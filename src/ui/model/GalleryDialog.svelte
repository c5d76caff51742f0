<script lang="ts">
  import type { Pattern } from '../../world/pattern'
  import { m } from '../messages'
  import Modal from '../parts/Modal.svelte'
  import { asBoardName } from '../room/actions'
  import type { Desk } from '../room/desk.svelte'
  import Gallery from './Gallery.svelte'

  /** What is picked replaces the board in focus, unless it `adds` one. */
  let { desk, adds, onclose }: { desk: Desk; adds: boolean; onclose: () => void } = $props()

  function open(pattern: Pattern, name: string): Promise<unknown> {
    const opened = adds ? desk.room.addBoard(pattern, asBoardName(name)) : desk.replaceBoard(pattern)
    onclose()
    return opened
  }
</script>

<Modal
  title={adds ? m.boards.add : m.gallery.title}
  about={adds ? m.gallery.addAbout : m.gallery.about}
  isWide
  {onclose}
>
  <Gallery lifemesh={desk.lifemesh} first={desk.setup.model} onpick={open} />
</Modal>
