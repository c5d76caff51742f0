// What those who conduct a board are given, and what they may ask of their session.
import type { Peers } from '../../timeline'
import type { Change } from '../../timeline/change'
import type { Side } from '../../timeline/head'
import type { Moment } from '../../timeline/moment'
import type { RoomDocument } from '../document/document'
import type { Notify } from '../notices'
import type { Doubt, Lead } from '../peers/messages'
import type { Author } from '../players/author'
import type { Clock } from '../ports'
import type { Replays } from '../replaying/replays'

export interface ConductorParts {
  document: RoomDocument
  author: Author
  replays: Replays
  time: Clock
}

export interface ConductorEvents {
  /** Asks for another update of the room at once. */
  wake(): void
  /** Asks for a heartbeat without waiting for its turn. */
  announce(): void
  notify: Notify
  /** Some work did not land, so its version must be kept as a board: the world at `tip`, and then any `changes`. */
  keepVersion(tip: Moment, changes?: Change[]): void
}

/** Who is here, for one update of the room. */
export interface Attendance extends Peers<Lead> {
  /** How many tabs are visible, and who has stayed on this side (`company.ts`). */
  watchers: number
  side: Side
  doubts: Doubt[]
  presentSince(session: string): number
  /** Whether a session has been out of touch, and may know of records from that time which we lack. */
  isCatchingUp(session: string): boolean
}
