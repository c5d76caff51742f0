import { isRunning } from '../../timeline/board-state'
import { rewind, stateAt, type Moment } from '../../timeline/moment'
import { ANNOUNCE_EVERY_MS } from '../../timeline/timings'

/** Turns the jumps of the announced position into smooth play for a follower, without ever passing it. */
export class Glide {
  private term?: string
  private from = 0
  private to = 0
  private since = 0

  goal(now: number, term: string | undefined, frontier: Moment): Moment {
    const smooth = term === this.term && isRunning(stateAt(frontier), frontier.tick)
    if (!smooth || frontier.tick !== this.to) {
      this.from = smooth ? this.tickAt(now) : frontier.tick
      this.to = frontier.tick
      this.since = now
      this.term = term
    }
    return rewind(frontier, this.tickAt(now))
  }

  private tickAt(now: number): number {
    const distance = this.to - this.from
    const share = (now - this.since) / ANNOUNCE_EVERY_MS
    return this.from + Math.min(distance, Math.floor(distance * share) + 1)
  }
}
