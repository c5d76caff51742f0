import { isRunning } from '../../timeline/board-state'
import type { Term } from '../../timeline/ledger'
import { placedAt, positionOf, stateAt, type Moment } from '../../timeline/moment'
import type { Path } from '../../timeline/path'
import type { Tip } from '../../timeline/records'
import { LIMITS } from '../../world/limits'
import type { Context } from '../context'
import type { Checkpoint, Lead } from '../peers/messages'
import { Pace } from './pace'
import { Placer } from './placer'
import type { Replayer } from '../replaying/replayer'

export const CHECKPOINT_EVERY_MS = 3000
const CHECKPOINT_AFTER_STOP_MS = 300
/** A large world is checkpointed less often, so that it spends at most a tenth of its time on it. */
const TIME_PER_CHECKPOINT_COST = 10
/** Up to this speed every tick is announced, since followers could not smooth out a late one. */
const SLOW_SPEED = 4

/** Runs one term of a board: places its edits, moves its tick and vouches for its world. */
export class Leader {
  private tick: number
  private watchedMs: number
  private updatedAt: number
  private tipWrittenAt: number
  private readonly pace = new Pace()
  private readonly placer: Placer
  private checkpoint?: Checkpoint
  private checkpointed: { at: number; costMs: number; tick: number }

  constructor(
    private readonly context: Context,
    readonly term: Term,
    private readonly path: Path,
    private readonly replayer: Replayer,
  ) {
    const { ledger } = context.document
    this.tick = ledger.reachOf(term).tick
    this.watchedMs = (ledger.tipOf(term)?.watched ?? 0) * 1000
    this.updatedAt = this.tipWrittenAt = context.time.now()
    this.checkpointed = { at: this.updatedAt, costMs: 0, tick: this.tick }
    this.placer = new Placer(context, term, path)
  }

  get moment(): Moment {
    // Only a tampered document can reach further than we have, but a moment must never precede its own placement.
    const { last, tick } = this.context.document.ledger.reachOf(this.term)
    this.tick = Math.max(this.tick, tick)
    return { last, tick: this.tick }
  }

  get lead(): Lead {
    return { term: this.term.id, ...this.tip, checkpoint: this.checkpoint }
  }

  private get tip(): Tip {
    return { placed: placedAt(this.moment), tick: this.tick, watched: Math.floor(this.watchedMs / 1000) }
  }

  private get running(): boolean {
    return isRunning(stateAt(this.moment), this.tick)
  }

  get announcesEachTick(): boolean {
    const { playing, speed } = stateAt(this.moment)
    return playing && Number(speed) <= SLOW_SPEED
  }

  writeTip(): void {
    this.tipWrittenAt = this.context.time.now()
    if (!this.context.document.outdated) this.context.document.writeTip(this.term.id, this.tip)
  }

  /** The tick moves only when the world has `caughtUp` with it, so an edit never lands far ahead of what is on screen. */
  update(caughtUp: boolean, watchers: number): void {
    const now = this.context.time.now()
    const wasRunning = this.running
    if (wasRunning) this.watchedMs += (now - this.updatedAt) * watchers
    this.pace.elapse(now - this.updatedAt, stateAt(this.moment))
    this.updatedAt = now

    if (caughtUp && wasRunning && this.replayer.memoryBytes > LIMITS.worldBytes) {
      this.context.writeEdit(this.term.board, this.context.outlook(this.moment), {
        kind: 'pause',
        reason: 'outOfMemory',
      })
    }
    this.path.moveTo(this.moment.last)
    if (this.placer.place(this.tick)) this.pace.shorten()

    const ran = wasRunning || this.running
    if (caughtUp) this.advance(now)
    if (ran && (!this.running || now - this.tipWrittenAt >= CHECKPOINT_EVERY_MS)) this.writeTip()
  }

  private advance(now: number): void {
    const state = stateAt(this.moment)
    const ticks = this.pace.nextTicks(now, state, this.tick)
    this.tick += ticks
    if (ticks > 0 && this.announcesEachTick) this.context.announce()
  }

  get isCheckpointDue(): boolean {
    const { at, costMs, tick } = this.checkpointed
    const hasStopped = !this.running && tick !== this.tick
    const interval = hasStopped ? CHECKPOINT_AFTER_STOP_MS : CHECKPOINT_EVERY_MS
    return this.context.time.now() - at >= Math.max(interval, costMs * TIME_PER_CHECKPOINT_COST)
  }

  /** Call it when the world has caught up, and let nothing else use the replayer until it ends. */
  async takeCheckpoint(serial: number): Promise<void> {
    const { time } = this.context
    const position = positionOf(this.moment)
    const startedAt = time.now()
    // A snapshot beyond the tip would be no use to whoever reopens the room.
    if (this.running) this.writeTip()
    this.checkpoint = { serial, position, hash: await this.replayer.snapshot() }
    this.checkpointed = { at: time.now(), costMs: time.now() - startedAt, tick: position.tick }
    this.context.announce()
  }

  /** A follower whose hash differs may be the one that is right, so we compute our world again as well. */
  heedDoubts(): void {
    const doubts = this.context.presence.others().flatMap((beat) => beat.doubts)
    const current = doubts.filter(({ term, serial }) => term === this.term.id && serial === this.checkpoint?.serial)
    for (const { agreed } of current) {
      this.context.snapshots.discardAfter(this.term.board, agreed)
      this.replayer.distrust()
      this.checkpoint = undefined
    }
  }
}
