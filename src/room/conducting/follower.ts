import type { Leadership, Ledger } from '../../timeline'
import { leadsTo, type Moment } from '../../timeline/moment'
import { CHECKPOINT_EVERY_MS } from '../../timeline/timings'
import { ORIGIN, sessionOf, type Position } from '../../timeline/values'
import type { Checkpoint, Doubt, Lead } from '../peers/messages'
import type { Driver } from './driver'
import { Glide } from './glide'

/**
 * Brings a board's world up to where its leader has announced, and compares it with the leader's checkpoints on the way.
 * At the first difference both replay from where they last agreed. At the second it takes the leader's snapshot.
 */
export class Follower {
  doubt?: Doubt
  private agreed: Position = ORIGIN
  private checked?: { term: string; serial: number }
  private readonly glide = new Glide()

  constructor(
    private readonly ledger: Ledger,
    private readonly driver: Driver,
    private readonly announce: () => void,
  ) {}

  update({ head, frontier, announced }: Leadership<Lead>, now: number): void {
    const { driver } = this
    const { replayer } = driver
    const goal = this.glide.goal(now, head?.id, frontier)
    if (driver.isBusy) return
    replayer.helper = head?.leader
    const stop = this.nextCheckpoint(announced, goal)
    const hasMissedCheckpoints = now - replayer.snapshotAt > 3 * CHECKPOINT_EVERY_MS

    if (stop && replayer.isAt(stop)) driver.start(() => this.compare(announced!.term, announced!.checkpoint!))
    else if (hasMissedCheckpoints && replayer.isAt(replayer.at ?? goal)) driver.start(() => replayer.snapshot())
    else driver.headFor(stop ?? goal)
  }

  /** The moment of a checkpoint that has not been compared, if the world passes it on its way to `goal`. */
  private nextCheckpoint(lead: Lead | undefined, goal: Moment): Moment | undefined {
    const { at } = this.driver.replayer
    if (!at || !lead?.checkpoint) return undefined
    if (this.checked?.term === lead.term && this.checked.serial === lead.checkpoint.serial) return undefined
    const stop = this.ledger.momentAt(lead.checkpoint.position)
    return stop && leadsTo(at, stop) && leadsTo(stop, goal) ? stop : undefined
  }

  private async compare(term: string, { serial, position, hash }: Checkpoint): Promise<void> {
    const { replayer } = this.driver
    this.checked = { term, serial }
    if ((await replayer.snapshot()) === hash) {
      this.agreed = position
      this.doubt = undefined
    } else if (this.doubt?.term === term) {
      if (await replayer.adopt(sessionOf(term), position, hash, this.agreed)) this.doubt = undefined
    } else {
      this.doubt = { term, serial, agreed: this.agreed }
      replayer.distrust(this.agreed)
      this.announce()
    }
  }
}
