import type { Moment } from '../timeline/moment'
import type { Change } from '../timeline/change'
import type { Edit } from '../timeline/edit'
import type { RecordOf } from '../timeline/records'
import type { Position } from '../timeline/values'
import type { Rgb } from '../world/colour'
import type { ProblemData } from '../world/problem'
import type { AwakeClock } from './awake-clock'
import type { Conductor } from './conducting/conductor'
import type { RoomDocument } from './document'
import type { Clock, Engine } from './ports'
import type { Presence } from './peers/presence'
import type { SnapshotExchange } from './replaying/snapshot-exchange'
import type { Snapshots } from './replaying/snapshots'

/** Something that the people in this tab should be told. */
export type Notice =
  | { kind: 'error'; error: unknown }
  /** The timeline that this tab was on has been set aside, and the head has placed its edits. */
  | {
      kind: 'merged'
      board: string
      setAside: Position
      landed: number
      skipped: Change['kind'][]
      generations: number
    }
  /** An edit of this tab's was skipped without ever having been on a timeline. */
  | { kind: 'skipped'; board: string; change: Change }
  /** What was assumed, or left out, in reading a file. */
  | { kind: 'remarks'; remarks: ProblemData[] }
  | { kind: 'damagedStorage'; rows: number }

/** What the author of an edit could see when they made it, and the edits that it hangs on. */
export type Outlook = Pick<RecordOf<'edits'>, 'seen' | 'alone' | 'needs' | 'repeats'>

/** The parts of one session that its boards share. */
export interface Context {
  readonly session: string
  readonly document: RoomDocument
  readonly presence: Presence
  readonly snapshots: Snapshots
  readonly exchange: SnapshotExchange
  readonly engine: Engine
  readonly clock: Clock
  readonly time: AwakeClock
  readonly closed: boolean
  /** Asks for another update of the room at once. */
  wake(): void
  /** Asks for a heartbeat without waiting for its turn. */
  announce(): void
  notify(notice: Notice): void
  outlook(seen: Moment): Outlook
  /** Writes an edit of this session's, without asking whether the room's limits allow it. */
  writeEdit(board: string, outlook: Outlook, change: Change): Edit
  /** Opens a set-aside timeline as a board. */
  keepTimeline(tip: Moment): void
}

/** What a board needs of its room. */
export interface Host {
  readonly context: Context
  conductorOf(board: string): Conductor
  colour(): Rgb
  randomSeed(): number
  isReady(): boolean
  /** Writes an edit, or throws the problem that forbids it. */
  submit(board: string, outlook: Outlook, change: Change): Edit
  /** Resolves after the first update of the room at which the condition holds, or when the time is up. */
  until(condition: () => boolean, withinMs?: number): Promise<void>
}
