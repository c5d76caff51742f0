// What those who conduct a board are given, and what they may ask of their session.
import type { Peers } from '../../timeline'
import type { Moment } from '../../timeline/moment'
import type { RoomDocument } from '../document/document'
import type { Notify } from '../notices'
import type { Doubt, Lead } from '../peers/messages'
import type { Clock } from '../ports'
import type { Replays } from '../replaying/replays'

export interface ConductorParts {
  document: RoomDocument
  replays: Replays
  time: Clock
}

export interface ConductorEvents {
  /** Asks for another update of the room at once. */
  wake(): void
  /** Asks for a heartbeat without waiting for its turn. */
  announce(): void
  notify: Notify
  /** An edit of the timeline that ends here was skipped, so it must be kept as a board. */
  keepTimeline(tip: Moment): void
  outgrewMemory(board: string, at: Moment): void
}

/** Who is here, for one update of the room. */
export interface Attendance extends Peers<Lead> {
  /** How many sessions are not hidden. */
  watchers: number
  doubts: Doubt[]
  presentSince(session: string): number
}
