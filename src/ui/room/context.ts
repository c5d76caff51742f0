// What the components of a room's screen share. Each part knows only those that come before it.
import { createContext } from 'svelte'
import type { Lifemesh } from '../../app/lifemesh'
import type { Board } from '../../room/board/board'
import type { Room } from '../../room/room'
import type { Editor } from '../editor/editor.svelte'
import type { Collaboration } from '../people/collaboration.svelte'
import type { Dialogs } from './dialog-state.svelte'
import type { Facts } from './facts.svelte'
import type { Workspace } from './workspace.svelte'

export interface RoomParts {
  lifemesh: Lifemesh
  room: Room
  facts: Facts
  workspace: Workspace
  dialogs: Dialogs
  editor: Editor
  collaboration: Collaboration
}

export const [getRoomParts, setRoomParts] = createContext<RoomParts>()

/** The board that a control or dialog is opened on. It acts on no other, however long its action takes. */
export const getBoard = (): Board => getRoomParts().facts.board
