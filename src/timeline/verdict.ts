// Whether an edit that is being placed is applied or skipped.
import { fits } from './change'
import { categoryOf, isWork, type Edit } from './edit'
import type { Ledger } from './ledger'
import { fork, stateAt, type Moment, type Placement } from './moment'

/** What only the leader knows of an edit's journey. `placing.ts` says how it knows. */
export interface Arrival {
  cameInFirstSync: boolean
  /** Whether the author was in touch with us when we made a placement, so that missing it was only a matter of timing. */
  isFresh(placement: Placement): boolean
}

export interface Verdict {
  applied: boolean
  /** As `judge` defines it. The placer keeps it, because work that was late is never fresh. */
  late: boolean
}

/**
 * Judges an edit that is to follow `end`, the leader's present moment. An edit is **late** if it comes from the other side
 * of a split: a set-aside term has placed it already, or it came in a first sync. By its category (`kinds.ts`):
 *
 * - A drawing or a setting is applied, late or not.
 * - Transport is applied unless it is late.
 * - A sweeping change is skipped if the path has applied another session's work that its author had missed, anywhere on
 *   the board. The exception is for two that simply crossed: it is not late, its author was not alone, and the work is fresh.
 *
 * For the last two, a first sync is excused if the author had missed no placement, since they then knew all that we do.
 * Whatever its category, an edit is skipped if it does not fit the board, or `needs` one that the path has not applied.
 */
export function judge(edit: Edit, end: Moment, ledger: Ledger, { cameInFirstSync, isFresh }: Arrival): Verdict {
  const [category, wasSetAside] = [categoryOf(edit), ledger.isPlaced(edit)]
  const canLand = (!edit.needs || hasApplied(end, edit.needs)) && fits(edit.change, stateAt(end).setup)
  if (category === 'drawing' || category === 'setting')
    return { applied: canLand, late: wasSetAside || cameInFirstSync }
  if (category === 'transport' && wasSetAside) return { applied: false, late: true }

  const missed = missedBy(edit, end, ledger)
  const late = wasSetAside || (cameInFirstSync && missed.length > 0)
  if (category === 'transport') return { applied: canLand && !late, late }

  // An offline edit that a third peer passes on does not come in a first sync, and so does not seem late. Its author may
  // have known that they were alone, and otherwise what they missed is not fresh.
  const wipes = missed.some(
    (placement) => placement.applied && isWork(placement.edit) && (late || edit.alone || !isFresh(placement)),
  )
  return { applied: canLand && !wipes, late }
}

function hasApplied({ last }: Moment, edit: string): boolean {
  while (last && last.edit.id !== edit) last = last.previous
  return last?.applied ?? false
}

/** The placements on the way to `end`, of other sessions' edits, that an edit's author had not seen. */
function missedBy(edit: Edit, end: Moment, ledger: Ledger): Placement[] {
  const [onlySeen, onlyHere] = fork(ledger.momentAt(edit.seen)?.last ?? null, end.last)
  const seen = new Set(onlySeen.map((placement) => placement.edit))
  return onlyHere.filter((placement) => placement.edit.session !== edit.session && !seen.has(placement.edit))
}
