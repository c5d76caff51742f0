import { categoryOf, isTransport, type Edit } from '../../timeline/edit'
import type { Term } from '../../timeline/ledger'
import { placedAt, stateAt, type Moment, type Placement } from '../../timeline/moment'
import type { Path } from '../../timeline/path'
import type { Change } from '../../timeline/change'
import { placementKey } from '../../timeline/records'
import { setAsideTimelines } from '../../timeline/set-aside'
import { judge } from '../../timeline/verdict'
import type { Context } from '../context'
import { hashAt } from '../replaying/side-replay'

/** An author who missed a placement from this long before they appeared was not with us, however their edit arrived. */
const FRESH_MS = 10_000
/** How long a restore may wait for the records that its target needs. */
const MISSING_TARGET_MS = 10_000

/** The leader's half of every edit: it decides when each lands, and whether. */
export class Placer {
  /** When each edit that was not late was placed. */
  private readonly placedAt = new WeakMap<Edit, number>()
  private readonly restores = new WeakMap<Edit, { since: number; checking: boolean; sound?: boolean }>()

  constructor(
    private readonly context: Context,
    private readonly term: Term,
    private readonly path: Path,
  ) {}

  /** Places at this tick every edit that need not wait. Gives whether any of them changed the world. */
  place(tick: number): boolean {
    const { document } = this.context
    const unplaced = this.path.unplaced()
    if (unplaced.length === 0) return false
    const head = (): Moment => ({ last: document.ledger.reachOf(this.term).last, tick })
    const pausing = new Map(unplaced.filter((edit) => edit.change.kind === 'pause').map((e) => [e.session, e.order]))
    const waiting = new Set<string>()
    const skipped: Edit[] = []
    let changedWorld = false

    document.batch(() => {
      for (const edit of unplaced) {
        const { target, steppers } = stateAt(head())
        const willCancel = edit.order <= (pausing.get(edit.session) ?? -1)
        const awaitsStep = tick < target && steppers.includes(edit.session) && !willCancel
        const applied = waiting.has(edit.session) || awaitsStep ? undefined : this.decide(edit, head())
        if (applied === undefined) {
          waiting.add(edit.session)
          continue
        }
        document.write('placements', placementKey(this.term.id, placedAt(head()) + 1), { edit: edit.id, tick, applied })
        if (isTransport(edit)) continue
        if (!applied) skipped.push(edit)
        changedWorld ||= applied
      }
    })
    if (skipped.length > 0) this.keepTimelinesOf(skipped, head())
    return changedWorld
  }

  /** Whether to apply an edit or skip it, or undefined while that cannot be known. */
  private decide(edit: Edit, head: Moment): boolean | undefined {
    const { document, presence, time } = this.context
    const freshFrom = Math.min(presence.presentSince(edit.session), time.now()) - FRESH_MS
    const { applied, late } = judge(edit, head, document.ledger, {
      cameInFirstSync: document.cameInFirstSync(edit),
      isFresh: (placement: Placement) => (this.placedAt.get(placement.edit) ?? -Infinity) > freshFrom,
    })
    if (!late && categoryOf(edit) !== 'transport') this.placedAt.set(edit, time.now())
    return applied && edit.change.kind === 'restore' ? this.holdsWorldOf(edit, edit.change) : applied
  }

  /** A restore lands once we hold the world that it names, so that placing it never stalls the board. */
  private holdsWorldOf(edit: Edit, { to, hash }: Change & { kind: 'restore' }): boolean | undefined {
    const { context } = this
    const check = this.restores.get(edit) ?? { since: context.time.now(), checking: false }
    this.restores.set(edit, check)
    if (check.checking) return check.sound
    const target = context.document.ledger.momentAt(to)
    if (!target) return context.time.now() - check.since > MISSING_TARGET_MS ? false : undefined
    check.checking = true
    void hashAt(context, this.term.board, target)
      .catch((error: unknown) => context.notify({ kind: 'error', error }))
      .then((ours) => {
        check.sound = ours === hash
        context.wake()
      })
    return undefined
  }

  private keepTimelinesOf(skipped: Edit[], head: Moment): void {
    const timelines = setAsideTimelines(this.context.document.ledger, this.term.board, head)
    const holders = new Set(skipped.map((edit) => timelines.find(({ edits }) => edits.includes(edit))))
    for (const timeline of holders) if (timeline) this.context.keepTimeline(timeline.tip)
  }
}
