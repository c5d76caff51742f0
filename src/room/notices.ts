import type { Change } from '../timeline/change'
import type { Position } from '../timeline/values'
import type { ProblemData } from '../world/problem'

/** A script may never listen. */
const MOST_UNHEARD = 100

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

export type Notify = (notice: Notice) => void

/** Hands notices to one listener, and keeps those from before it was set. */
export class Notices {
  private listener?: Notify
  private readonly unheard: Notice[] = []

  notify(notice: Notice): void {
    if (this.listener) this.listener(notice)
    else if (this.unheard.length < MOST_UNHEARD) this.unheard.push(notice)
  }

  listen(listener: Notify): void {
    this.listener = listener
    for (const notice of this.unheard.splice(0)) listener(notice)
  }
}
