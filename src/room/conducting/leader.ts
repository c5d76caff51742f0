import { Placer, type Term } from '../../timeline'
import { isRunning } from '../../timeline/board-state'
import { isTransport, type Edit } from '../../timeline/edit'
import { placedAt, positionOf, stateAt, type Moment } from '../../timeline/moment'
import type { Path } from '../../timeline/path'
import { placementKey, type Tip } from '../../timeline/records'
import { setAsideTimelines } from '../../timeline/set-aside'
import { CHECKPOINT_AFTER_STOP_MS, CHECKPOINT_EVERY_MS } from '../../timeline/timings'
import { LIMITS } from '../../world/limits'
import type { Checkpoint, Doubt, Lead } from '../peers/messages'
import type { Driver } from './driver'
import { Pace } from './pace'
import type { Attendance, ConductorEvents, ConductorParts } from './surroundings'

/** A large world is checkpointed less often, so that it spends at most a tenth of its time on it. */
const TIME_PER_CHECKPOINT_COST = 10
/** Up to this speed every tick is announced, since followers could not smooth out a late one. */
const SLOW_SPEED = 4

/** Runs one term of a board: writes its placements, moves its tick and vouches for its world. */
export class Leader {
  private tick: number
  private watchedMs: number
  private updatedAt: number
  private tipWrittenAt: number
  private readonly pace = new Pace()
  private readonly placer: Placer
  /** For each restore whose world has been asked for, whether it has the right hash. */
  private readonly restores = new WeakMap<Edit, boolean | undefined>()
  private checkpoint?: Checkpoint
  private checkpointed: { at: number; costMs: number; tick: number }

  constructor(
    readonly term: Term,
    private readonly path: Path,
    private readonly driver: Driver,
    private readonly parts: ConductorParts,
    private readonly events: ConductorEvents,
  ) {
    const { ledger } = parts.document
    this.tick = ledger.reachOf(term).tick
    this.watchedMs = (ledger.tipOf(term)?.watched ?? 0) * 1000
    this.updatedAt = this.tipWrittenAt = this.now
    this.checkpointed = { at: this.updatedAt, costMs: 0, tick: this.tick }
    this.placer = new Placer(ledger, term)
  }

  get moment(): Moment {
    // Only a tampered document can reach further than we have, but a moment must never precede its own placement.
    const { last, tick } = this.parts.document.ledger.reachOf(this.term)
    this.tick = Math.max(this.tick, tick)
    return { last, tick: this.tick }
  }

  get lead(): Lead {
    return { term: this.term.id, ...this.tip, checkpoint: this.checkpoint }
  }

  get announcesEachTick(): boolean {
    const { playing, speed } = stateAt(this.moment)
    return playing && Number(speed) <= SLOW_SPEED
  }

  writeTip(): void {
    this.tipWrittenAt = this.now
    if (!this.parts.document.outdated) this.parts.document.writeTip(this.term.id, this.tip)
  }

  /** The tick moves only when the world has caught up with it, so an edit never lands far ahead of what is on screen. */
  update({ watchers, doubts, presentSince }: Attendance): void {
    const { driver, now } = this
    if (!driver.isBusy) this.heed(doubts)
    if (driver.isRestingAt(this.moment) && this.isCheckpointDue) driver.start(() => this.takeCheckpoint())
    const [hasCaughtUp, wasRunning] = [driver.isRestingAt(this.moment), this.running]
    if (wasRunning) this.watchedMs += (now - this.updatedAt) * watchers
    this.pace.elapse(now - this.updatedAt, stateAt(this.moment))
    this.updatedAt = now

    if (hasCaughtUp && wasRunning && driver.replayer.memoryBytes > LIMITS.worldBytes)
      this.events.outgrewMemory(this.term.board, this.moment)
    this.placeEdits(presentSince)

    const ran = wasRunning || this.running
    const ticks = hasCaughtUp ? this.pace.nextTicks(now, stateAt(this.moment), this.tick) : 0
    this.tick += ticks
    if (ticks > 0 && this.announcesEachTick) this.events.announce()
    if (ran && (!this.running || now - this.tipWrittenAt >= CHECKPOINT_EVERY_MS)) this.writeTip()
    driver.headFor(this.moment)
  }

  private get now(): number {
    return this.parts.time.now()
  }

  private get tip(): Tip {
    return { placed: placedAt(this.moment), tick: this.tick, watched: Math.floor(this.watchedMs / 1000) }
  }

  private get running(): boolean {
    return isRunning(stateAt(this.moment), this.tick)
  }

  private placeEdits(presentSince: Attendance['presentSince']): void {
    const [{ document }, { path }] = [this.parts, this]
    path.moveTo(this.moment.last)
    const placements = this.placer.place(path.unplaced(), this.moment, {
      now: this.now,
      presentSince,
      cameInFirstSync: (edit) => document.firstSynced.has(edit.id),
      confirms: (...restore) => this.confirms(...restore),
    })
    if (placements.length === 0) return
    document.batch(() => {
      for (const { term, placed, edit, tick, applied } of placements) {
        // In a tampered document, one placement may bring stranded ones back, which must not be overwritten.
        if (placed !== placedAt(this.moment) + 1) break
        document.write('placements', placementKey(term, placed), { edit: edit.id, tick, applied })
      }
    })

    const changes = placements.filter(({ edit }) => !isTransport(edit))
    if (changes.some(({ applied }) => applied)) this.pace.shorten()
    const skipped = changes.filter(({ applied }) => !applied)
    const timelines = skipped.length > 0 ? setAsideTimelines(document.ledger, this.term.board, this.moment) : []
    const holders = new Set(skipped.map(({ edit }) => timelines.find(({ edits }) => edits.includes(edit))))
    for (const timeline of holders) if (timeline) this.events.keepTimeline(timeline.end)
  }

  private confirms(restore: Edit, target: Moment, hash: string): boolean | undefined {
    if (this.restores.has(restore)) return this.restores.get(restore)
    this.restores.set(restore, undefined)
    void this.parts.replays
      .hashAt(this.term.board, target)
      .catch((error: unknown) => this.events.notify({ kind: 'error', error }))
      .then((ours) => {
        this.restores.set(restore, ours === hash)
        this.events.wake()
      })
  }

  private get isCheckpointDue(): boolean {
    const { at, costMs, tick } = this.checkpointed
    const hasStopped = !this.running && tick !== this.tick
    const interval = hasStopped ? CHECKPOINT_AFTER_STOP_MS : CHECKPOINT_EVERY_MS
    return this.now - at >= Math.max(interval, costMs * TIME_PER_CHECKPOINT_COST)
  }

  private async takeCheckpoint(): Promise<void> {
    const [position, startedAt] = [positionOf(this.moment), this.now]
    // By the clock, so that it differs from those of an earlier spell of leading this term.
    const serial = Math.floor(startedAt)
    // A snapshot beyond the tip would be no use to whoever reopens the room.
    if (this.running) this.writeTip()
    this.checkpoint = { serial, position, hash: await this.driver.replayer.snapshot() }
    this.checkpointed = { at: this.now, costMs: this.now - startedAt, tick: position.tick }
    this.events.announce()
  }

  /** A follower whose hash differs may be the one that is right, so we compute our world again as well. */
  private heed(doubts: Doubt[]): void {
    const current = doubts.filter(({ term, serial }) => term === this.term.id && serial === this.checkpoint?.serial)
    for (const { agreed } of current) this.driver.replayer.distrust(agreed)
    if (current.length > 0) this.checkpoint = undefined
  }
}
