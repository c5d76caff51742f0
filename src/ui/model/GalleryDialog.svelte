<script lang="ts">
  import type { Pattern } from '../../world/pattern'
  import { m } from '../messages'
  import Modal from '../parts/Modal.svelte'
  import { asBoardName } from '../room/actions'
  import { getBoard, getRoomParts } from '../room/context'
  import Gallery from './Gallery.svelte'

  /** What is picked replaces the board in focus, unless it `adds` one. */
  let { adds, onclose }: { adds: boolean; onclose: () => void } = $props()
  const { lifemesh, room, facts, editor } = getRoomParts()
  const board = getBoard()

  function open(pattern: Pattern, name: string): Promise<unknown> {
    const opened = adds ? room.addBoard(pattern, asBoardName(name)) : editor.replaceBoard(board, pattern)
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
  <Gallery {lifemesh} first={facts.setup.model} onpick={open} />
</Modal>
