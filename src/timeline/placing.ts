// When each edit lands. Only a board's leader asks this. Everyone else checks no more than that an applied edit fits.
import { isTransport, type Edit } from './edit'
import type { Ledger, Term } from './ledger'
import { extended, stateAt, type Moment, type Placement } from './moment'
import { FRESH_MS, MISSING_TARGET_MS } from './timings'
import { judge } from './verdict'

/** What a leader knows that is not in the document. */
export interface LeaderKnowledge {
  now: number
  /** Whether an edit reached us in a file, or in the sync with which a new link starts, and not as it was made. */
  cameInFirstSync(edit: Edit): boolean
  /** Since when a session has been present without a break: Infinity if it is absent, and -Infinity for our own. */
  presentSince(session: string): number
  /** Whether the world at a restore's target has the hash that the restore gives. Undefined while it is being computed. */
  confirms(restore: Edit, target: Moment, hash: string): boolean | undefined
}

/** Places edits for one spell of leading. */
export class Placer {
  /** When it placed each edit that was not late. Only those can be fresh. */
  private readonly placedWhen = new WeakMap<Edit, number>()
  private readonly waitingSince = new WeakMap<Edit, number>()

  constructor(
    private readonly ledger: Ledger,
    private readonly term: Term,
  ) {}

  /**
   * Gives the placements to write after `end`, the leader's present moment, all at its tick. `unplaced` are the edits that
   * are not on its path, in Lamport order. Each is placed at once, but for three waits:
   *
   * - While a `step` runs, the edits of those who asked for it wait for its end, so that "step, then draw" keeps its meaning.
   *   Their pause does not wait for it, nor does what they did before it.
   * - A restore waits until the leader has the world that it names, so that placing it never stalls the board.
   * - Whatever a session did after an edit that waits, waits too. Other sessions' edits pass it.
   */
  place(unplaced: Edit[], end: Moment, knowledge: LeaderKnowledge): Placement[] {
    const pauses = unplaced.filter(({ change }) => change.kind === 'pause')
    const lastPauseOf = new Map(pauses.map(({ session, order }) => [session, order]))
    const waiting = new Set<string>()
    const placements: Placement[] = []
    for (const edit of unplaced) {
      const { session, order } = edit
      const { target, steppers } = stateAt(end)
      const awaitsStep = end.tick < target && steppers.includes(session) && order > (lastPauseOf.get(session) ?? -1)
      const applied = waiting.has(session) || awaitsStep ? undefined : this.decide(edit, end, knowledge)
      if (applied === undefined) {
        waiting.add(session)
        continue
      }
      const restored = applied && edit.change.kind === 'restore' ? this.ledger.momentAt(edit.change.to) : undefined
      const last = extended(end, { term: this.term.id, edit, applied, restored })
      placements.push(last)
      end = { last, tick: end.tick }
    }
    return placements
  }

  /** Whether to apply an edit or skip it, or undefined while that cannot be known. */
  private decide(edit: Edit, end: Moment, knowledge: LeaderKnowledge): boolean | undefined {
    const { now } = knowledge
    // All that we placed since the author appeared is fresh to them, however old: they were with us, so the two crossed.
    // So is what we placed in the FRESH_MS before. An author who is absent counts as appearing now.
    const freshFrom = Math.min(knowledge.presentSince(edit.session), now) - FRESH_MS
    const { applied, late } = judge(edit, end, this.ledger, {
      cameInFirstSync: knowledge.cameInFirstSync(edit),
      isFresh: (placement) => (this.placedWhen.get(placement.edit) ?? -Infinity) > freshFrom,
    })
    if (!late && !isTransport(edit)) this.placedWhen.set(edit, now)
    if (!applied || edit.change.kind !== 'restore') return applied

    const target = this.ledger.momentAt(edit.change.to)
    if (target) return knowledge.confirms(edit, target, edit.change.hash)
    const since = this.waitingSince.get(edit) ?? now
    this.waitingSince.set(edit, since)
    return now - since > MISSING_TARGET_MS ? false : undefined
  }
}
