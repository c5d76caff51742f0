import { outcomeNamesOf } from '../../models'
import { Placer, rivalOf, type Term } from '../../timeline'
import { isRunning, stepsLeft } from '../../timeline/board-state'
import { isAct, type Edit } from '../../timeline/edit'
import { givesWay, provenOf, weightOf, type Side } from '../../timeline/head'
import type { Merge } from '../../timeline/merging'
import { placedAt, positionOf, stateAt, type Moment, type Placement } from '../../timeline/moment'
import type { Path } from '../../timeline/path'
import { placementKey, type Tip } from '../../timeline/records'
import { CHECKPOINT_AFTER_STOP_MS, CHECKPOINT_EVERY_MS } from '../../timeline/timings'
import { MOST_COUNTED } from '../../timeline/values'
import { MID_GREY } from '../../world/colour'
import { closingOf, lockHolderOf } from '../document/labels'
import type { Checkpoint, Doubt, Lead } from '../peers/messages'
import type { Landing, WorldHandle } from '../ports'
import { Confirmations } from './confirmations'
import type { Driver } from './driver'
import { Merger, type Head } from './merger'
import { Pace } from './pace'
import type { Attendance, ConductorEvents, ConductorParts } from './surroundings'

/** A large world is checkpointed less often, so that it spends at most a tenth of its time on it. */
const TIME_PER_CHECKPOINT_COST = 10
/** Up to this speed every tick is announced, since followers could not smooth out a late one. */
const SLOW_SPEED = 4

/** Runs one term of a board: writes its placements, moves its tick and vouches for its world. */
export class Leader implements Head {
  private tick: number
  private watchedMs: number
  private updatedAt: number
  private tipWrittenAt: number
  private readonly pace = new Pace()
  private readonly placer: Placer
  private readonly confirmations: Confirmations
  private readonly merger: Merger
  /** A task that waits for the world to rest. While it runs, it `holds` the board. */
  private interlude?: { run(): Promise<void>; cancel(): void; holds?: true }
  /** While the world runs ahead of the tick, no edit is placed. */
  private isRunningAhead = false
  private hasResigned = false
  private people = 0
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
    this.confirmations = new Confirmations(parts.replays, events)
    this.merger = new Merger(this, ledger, path, parts.replays, events)
  }

  get moment(): Moment {
    // Only a tampered document can reach further than we have, but a moment must never precede its own placement.
    const { last, tick } = this.parts.document.ledger.reachOf(this.term)
    this.tick = Math.max(this.tick, tick)
    return { last, tick: this.tick }
  }

  get lead(): Lead {
    return { term: this.term.id, ...this.tip, people: this.people, checkpoint: this.checkpoint }
  }

  get announcesEachTick(): boolean {
    const { playing, speed } = stateAt(this.moment)
    return playing && Number(speed) <= SLOW_SPEED
  }

  writeTip(): void {
    this.tipWrittenAt = this.now
    if (!this.parts.document.outdated) this.parts.document.writeTip(this.term.id, this.tip)
  }

  resign(): void {
    this.writeTip()
    this.hasResigned = true
    if (!this.interlude?.holds) this.interlude?.cancel()
  }

  /** Says how many people stand by this term, before the head is decided. */
  claim(side: Side): void {
    const { document } = this.parts
    const { ledger } = document
    if (rivalOf(ledger, this.term)) this.writeTip()
    const rival = rivalOf(ledger, this.term)
    const isGuarded = (): boolean => [closingOf, lockHolderOf].some((guardOf) => guardOf(document, this.term.board))
    this.people = rival && givesWay(this.moment, side, ledger.reachOf(rival), isGuarded()) ? 0 : side.people
  }

  cameInFirstSync({ id }: Edit): boolean {
    return this.parts.document.firstSynced.has(id)
  }

  isBarred({ player, board }: Edit): boolean {
    const { document } = this.parts
    const closing = closingOf(document, board)
    const holder = document.authority ? stateAt(this.moment).lockedBy : lockHolderOf(document, board)
    return (holder ?? player) !== player || (!!closing && closing.by !== player)
  }

  get mayDraw(): boolean {
    const { document, author } = this.parts
    return !document.ledger.isLockedOut({ player: author.player, change: { kind: 'clear' } }, stateAt(this.moment))
  }

  atRest<T>(task: (world: WorldHandle) => Promise<T>): Promise<T | undefined> {
    return new Promise((resolve, reject) => {
      if (this.hasResigned) return resolve(undefined)
      const run = (): Promise<void> =>
        task(this.driver.replayer.world)
          .finally(() => (this.interlude = undefined))
          .then(resolve, reject)
      this.interlude = { run, cancel: () => resolve(undefined) }
      this.events.wake()
    })
  }

  land({ theirs, acts }: Merge, { cells, areas, isWhole }: Landing): void {
    const { document, author } = this.parts
    if (this.hasResigned) return
    const merges = { from: positionOf(theirs), acts: acts.map(({ id }) => id), areas, isWhole }
    const drawing = { kind: 'draw', model: stateAt(this.moment).setup.model, cells, colour: MID_GREY } as const
    document.batch(() => {
      for (const edit of acts) this.write({ edit, applied: false })
      const edit = author.write(this.term.board, { ...author.seeing(this.moment), merges }, drawing)
      this.write({ edit, applied: areas.length > 0 })
    })
    this.pace.shorten()
    if (!isWhole) this.events.keepVersion(theirs)
  }

  /** The tick moves only when the world has caught up with it, so an edit never lands far ahead of what is on screen. */
  update(attendance: Attendance): void {
    const { driver, now, interlude } = this
    this.outweighRival(attendance)
    if (!driver.isBusy) this.heed(attendance.doubts)
    if (interlude && driver.isRestingAt(this.moment)) {
      interlude.holds = true
      driver.start(interlude.run)
    }
    if (driver.isRestingAt(this.moment) && this.isCheckpointDue) driver.start(() => this.takeCheckpoint())
    const [hasCaughtUp, wasRunning] = [driver.isRestingAt(this.moment), this.running]
    if (wasRunning) this.watchedMs += (now - this.updatedAt) * attendance.watchers
    this.pace.elapse(now - this.updatedAt, stateAt(this.moment))
    this.updatedAt = now

    const isAtEnd = stepsLeft(stateAt(this.moment), this.tick) <= 0
    if (hasCaughtUp && wasRunning && (isAtEnd || driver.replayer.isOutgrown)) {
      const [{ author }, reason] = [this.parts, isAtEnd ? 'lastGeneration' : 'outOfMemory'] as const
      author.write(this.term.board, author.seeing(this.moment), { kind: 'pause', reason })
    }
    if (!interlude?.holds && !this.isRunningAhead) this.placeEdits(attendance)

    const ran = wasRunning || this.running
    const ticks = hasCaughtUp ? this.pace.nextTicks(now, stateAt(this.moment), this.tick, driver.replayer.isJumping) : 0
    const { playing, setup } = stateAt(this.moment)
    if (!playing || outcomeNamesOf(setup).length === 0) this.moveOn(ticks)
    else if (ticks > 0) driver.start(() => this.runAhead(ticks))
    if (ran && (!this.running || now - this.tipWrittenAt >= CHECKPOINT_EVERY_MS)) this.writeTip()
    driver.headFor(this.moment)
  }

  private moveOn(ticks: number): void {
    this.tick += ticks
    if (ticks > 0 && this.announcesEachTick) this.events.announce()
  }

  /** For a board that may come to rest, the world goes first and the tick follows, so Play ends at the very generation. */
  private async runAhead(ticks: number): Promise<void> {
    const [{ replayer }, { author }, { last, tick }] = [this.driver, this.parts, this.moment]
    this.isRunningAhead = true
    await replayer.advance({ last, tick: tick + ticks }, true).finally(() => (this.isRunningAhead = false))
    if (this.hasResigned || replayer.at?.last !== this.moment.last || replayer.at.tick < this.tick) return
    if (replayer.at.tick < tick + ticks) this.pace.shorten()
    this.moveOn(replayer.at.tick - this.tick)
    // An edit that is on its way may stir the board again, or be a pause itself.
    if (replayer.isAtRest && this.path.unplaced().length === 0 && !this.parts.document.outdated)
      author.write(this.term.board, author.seeing(this.moment), { kind: 'pause', reason: 'rest' })
  }

  private get now(): number {
    return this.parts.time.now()
  }

  private get tip(): Tip {
    return {
      placed: placedAt(this.moment),
      tick: this.tick,
      watched: Math.min(Math.floor(this.watchedMs / 1000), MOST_COUNTED),
    }
  }

  private get running(): boolean {
    return isRunning(stateAt(this.moment), this.tick)
  }

  /** A term that is the head by its people must also be so for those who have only the document. */
  private outweighRival({ others }: Attendance): void {
    const { document, author } = this.parts
    const { ledger } = document
    const rival = rivalOf(ledger, this.term)
    if (!rival || others.some(({ leads }) => leads.some(({ term }) => term === rival.id))) return
    // What has been proven can be outweighed only by a record.
    if (provenOf(rival) > provenOf(this.term) && !this.path.unplaced().some(({ change }) => change.kind === 'guard'))
      author.write(this.term.board, author.seeing(this.moment), { kind: 'guard' })
    this.watchedMs = Math.max(this.watchedMs, 1000 * (weightOf(ledger, rival) - this.term.editWeight + 1))
    this.writeTip()
  }

  private placeEdits(attendance: Attendance): void {
    const [{ document }, { path, merger }] = [this.parts, this]
    path.moveTo(this.moment.last)
    const unplaced = path.unplaced()
    merger.update(unplaced, attendance)
    const placements = this.placer.place(unplaced, this.moment, {
      now: this.now,
      presentSince: attendance.presentSince,
      cameInFirstSync: (edit) => this.cameInFirstSync(edit),
      isBarred: (edit) => this.isBarred(edit),
      awaitsMerge: (edit) => merger.awaits(edit, attendance),
      confirms: (edit, target) => this.confirmations.confirms(edit, target),
    })
    if (placements.length === 0) return
    document.batch(() => {
      // In a tampered document, one placement may bring stranded ones back, which must not be overwritten.
      for (const placement of placements) {
        if (placement.placed !== placedAt(this.moment) + 1) break
        this.write(placement)
      }
    })
    if (placements.some(({ edit, applied }) => applied && isAct(edit))) this.pace.shorten()
    merger.keepWhatWasSkipped(placements, attendance)
  }

  private write({ edit, applied }: Pick<Placement, 'edit' | 'applied'>): void {
    const key = placementKey(this.term.id, placedAt(this.moment) + 1)
    this.parts.document.write('placements', key, { edit: edit.id, tick: this.tick, applied })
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
