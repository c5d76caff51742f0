import { isAct, isWork, type Edit } from '../../timeline/edit'
import type { Ledger, Term } from '../../timeline/ledger'
import { inEffect, nextMerge, type Merge } from '../../timeline/merging'
import type { Moment, Placement } from '../../timeline/moment'
import type { Path } from '../../timeline/path'
import { isMove } from '../../timeline/referee'
import { MERGE_AFTER_AT_MOST_MS, MERGE_AFTER_QUIET_MS, MERGE_WITHIN_MS } from '../../timeline/timings'
import { NO_CELLS } from '../../world/cells'
import type { Landing, WorldHandle } from '../ports'
import type { Replays } from '../replaying/replays'
import type { Attendance, ConductorEvents } from './surroundings'

/** What a merger needs of its leader. */
export interface Head {
  readonly term: Term
  readonly moment: Moment
  isBarred(edit: Edit): boolean
  cameInFirstSync(edit: Edit): boolean
  /** False if a lock would forbid the drawing that stands for a merge. */
  readonly mayDraw: boolean
  /** Runs a task while the board's world rests at the head and nothing is placed. Gives nothing if the leader has resigned. */
  atRest<T>(task: (world: WorldHandle) => Promise<T>): Promise<T | undefined>
  /** Places the merge's acts, and the drawing that stands for them. For a task that is run at rest. */
  land(merge: Merge, landing: Landing): void
}

/** Brings over the work of set-aside timelines for a leader, one at a time, and keeps as a board any that does not land. */
export class Merger {
  private isBusy = false
  private gathering?: { since: number; edits: number; grewAt: number }
  /** The edits that are left to the placer, with the merge that they are of, if any. */
  private readonly oneByOne = new WeakMap<Edit, Merge | undefined>()

  constructor(
    private readonly head: Head,
    private readonly ledger: Ledger,
    private readonly path: Path,
    private readonly replays: Replays,
    private readonly events: ConductorEvents,
  ) {}

  /** Whether another term has placed an edit, or may have, and what to do about that is still open. */
  awaits(edit: Edit, { isCatchingUp }: Attendance): boolean {
    const { id, leader } = this.head.term
    const isOfOtherTerm = edit.session !== leader && edit.seen.term !== id && edit.seen.term !== ''
    // The first edits after a cut still name our term, and may come back ahead of their placements.
    const wasAway = !edit.alone && (this.head.cameInFirstSync(edit) || isCatchingUp(edit.session))
    return (isOfOtherTerm || wasAway || !!this.ledger.anyPlacementOf(edit)) && !this.oneByOne.has(edit)
  }

  update(unplaced: Edit[], attendance: Attendance): void {
    let waiting = this.isBusy ? [] : unplaced.filter((edit) => this.awaits(edit, attendance))
    if (waiting.length > 0 && this.mayMoreCome(waiting, attendance)) return
    this.gathering = undefined
    while (waiting.length > 0) {
      const merge = nextMerge(this.ledger, this.path, this.head.moment, new Set(waiting))
      if (merge && merge.way !== 'oneByOne') return void this.bringOver(merge)
      for (const edit of merge?.acts ?? waiting) this.oneByOne.set(edit, merge)
      waiting = waiting.filter((edit) => this.awaits(edit, attendance))
    }
  }

  /** Call it with what the placer has just placed. */
  keepWhatWasSkipped(placements: Placement[], { presentSince }: Attendance): void {
    const { ledger, events, head, oneByOne } = this
    const skipped = placements
      .flatMap(({ applied, edit }) => (applied || !isAct(edit) || edit.merges ? [] : edit))
      .filter((edit) => !isMove(edit, ledger))
    for (const merge of new Set(skipped.flatMap((edit) => oneByOne.get(edit) ?? []))) {
      if (inEffect(ledger, merge.acts, merge.theirs).some((act) => skipped.includes(act)))
        events.keepVersion(merge.theirs)
    }
    // Work that was on no timeline is offered to its author again, if they are here and may edit.
    const stranded = skipped
      .filter((edit) => !oneByOne.get(edit) && isWork(edit) && edit.change.kind !== 'revert')
      .filter((edit) => head.isBarred(edit) || presentSince(edit.session) === Infinity)
    for (const session of new Set(stranded.map((edit) => edit.session))) {
      const edits = stranded.filter((edit) => edit.session === session)
      const [seen, changes] = [ledger.momentAt(edits[0].seen), edits.map(({ change }) => change)]
      if (seen) events.keepVersion(seen, changes)
    }
  }

  /**
   * The other side's records come over several links, and its leader writes how far it came only as it resigns. One that
   * cannot hear us never does, so the wait has an end.
   */
  private mayMoreCome(waiting: Edit[], { others, isLinked, presentSince }: Attendance): boolean {
    const [{ ledger }, now, edits] = [this, this.replays.time.now(), waiting.length]
    const gathering = (this.gathering ??= { since: now, edits, grewAt: now })
    const hasRival = others.some(({ leads }) => leads.some(({ term }) => ledger.term(term)?.board === this.path.board))
    const lacksPlacement = (edit: Edit): boolean =>
      !ledger.anyPlacementOf(edit) && !edit.alone && presentSince(edit.session) > now - MERGE_AFTER_AT_MOST_MS
    if (hasRival || edits > gathering.edits || waiting.some(lacksPlacement))
      Object.assign(gathering, { edits, grewAt: now })
    return isLinked && now - gathering.grewAt < MERGE_AFTER_QUIET_MS && now - gathering.since < MERGE_AFTER_AT_MOST_MS
  }

  private async bringOver(merge: Merge): Promise<void> {
    const { head, ledger, events } = this
    this.isBusy = true
    const mayLand = merge.way === 'asSeen' && head.mayDraw && !merge.acts.some((act) => head.isBarred(act))
    const isDone =
      mayLand && (await this.landAsSeen(merge).catch((error: unknown) => events.notify({ kind: 'error', error })))
    if (!isDone) {
      const isWhole = inEffect(ledger, merge.acts, merge.theirs).length === 0
      await head.atRest(async () => head.land(merge, { cells: NO_CELLS, areas: [], isWhole }))
    }
    this.isBusy = false
    events.wake()
  }

  /** Gives true if the merge has been dealt with. */
  private async landAsSeen(merge: Merge): Promise<true | undefined> {
    const { head, replays, path } = this
    const obstacle = await head.atRest((world) => world.mergeObstacle())
    // Work that has run is no longer what was drawn.
    if (obstacle === 'size' && merge.generations > 0) return undefined
    if (obstacle) {
      for (const act of merge.acts) this.oneByOne.set(act, merge)
      return true
    }
    const search = { givesUp: replays.deadline(MERGE_WITHIN_MS), helper: merge.leader }
    const withWorld = (moment: Moment, use: (id: number) => Promise<true | undefined>): Promise<true | undefined> =>
      replays.withWorld(path.board, moment, ({ world }) => use(world.id), search)
    return withWorld(merge.theirs, (theirs) =>
      withWorld(merge.base(), (base) =>
        head.atRest(async (ours) => {
          const landing = await ours.landingOf(theirs, base)
          head.land(merge, { ...landing, isWhole: landing.isWhole && !merge.changesBoard })
          return true as const
        }),
      ),
    )
  }
}
