// What a host does with the board in focus, from the lesson's dialog or by a command.
import { toast } from 'svelte-sonner'
import type { Room } from '../../room/room'
import { download, fileNameOf } from '../files'
import { m } from '../messages'
import type { RoomParts } from '../room/context'

export function gather({ room, facts, workspace, dialogs }: RoomParts): void {
  room.lesson.gather(facts.board.id, workspace.view?.camera.view)
  dialogs.close()
}

export async function handOut({ room, facts, dialogs }: RoomParts): Promise<void> {
  await room.handOut(facts.board.id)
  toast(m.lesson.handedOut)
  dialogs.open('wall')
}

export async function collect(room: Room): Promise<void> {
  download(fileNameOf(room, 'zip', room.name), await room.collect())
}
