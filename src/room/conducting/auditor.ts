import { leadsTo, type Moment } from '../../timeline/moment'
import { ORIGIN, sessionOf, type Position } from '../../timeline/values'
import type { Context } from '../context'
import type { Checkpoint, Doubt, Lead } from '../peers/messages'
import type { Replayer } from '../replaying/replayer'

/**
 * Compares a follower's world with its leader's checkpoints. At the first difference both replay from where they last
 * agreed. At the second the follower takes the leader's snapshot.
 */
export class Auditor {
  doubt?: Doubt
  private agreed: Position = ORIGIN
  private checked?: { term: string; serial: number }

  constructor(
    private readonly context: Context,
    private readonly board: string,
    private readonly replayer: Replayer,
  ) {}

  /** The moment of a checkpoint that has not been compared, if the world passes it on its way to `goal`. */
  nextStop(lead: Lead | undefined, goal: Moment): Moment | undefined {
    const { at } = this.replayer
    if (!at || !lead?.checkpoint) return undefined
    if (this.checked?.term === lead.term && this.checked.serial === lead.checkpoint.serial) return undefined
    const stop = this.context.document.ledger.momentAt(lead.checkpoint.position)
    return stop && leadsTo(at, stop) && leadsTo(stop, goal) ? stop : undefined
  }

  /** Call it when the world is at the checkpoint. */
  async compare(term: string, checkpoint: Checkpoint): Promise<void> {
    const { serial, position, hash } = checkpoint
    this.checked = { term, serial }
    if ((await this.replayer.snapshot()) === hash) {
      this.agreed = position
      this.doubt = undefined
    } else if (this.doubt?.term === term) {
      await this.adopt(term, checkpoint)
    } else {
      this.doubt = { term, serial, agreed: this.agreed }
      this.dropOwnWorld()
      this.context.announce()
    }
  }

  private async adopt(term: string, { position, hash }: Checkpoint): Promise<void> {
    const snapshot = await this.context.exchange.ask(position, 1, sessionOf(term))
    this.dropOwnWorld()
    if (snapshot?.hash !== hash) return
    this.context.snapshots.add({ ...snapshot, board: this.board, position })
    this.doubt = undefined
  }

  private dropOwnWorld(): void {
    this.context.snapshots.discardAfter(this.board, this.agreed)
    this.replayer.distrust()
  }
}
