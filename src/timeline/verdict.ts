// Whether an edit that is being placed is applied or skipped.
import { fits } from './change'
import { categoryOf, isWork, type Edit } from './edit'
import type { Ledger } from './ledger'
import { fork, stateAt, type Moment, type Placement } from './moment'

/** What only the leader knows of an edit's journey. `placing.ts` says how it knows. */
export interface Arrival {
  cameInFirstSync: boolean
  /** Whether a placement is so new that an author who was online may not have had it yet. */
  isFresh(placement: Placement): boolean
}

export interface Verdict {
  applied: boolean
  /** Whether it comes from the other side of a split. Work that is late is never fresh, however newly it is placed. */
  late: boolean
}

/**
 * Judges an edit that is to follow `head`, the end of the leader's path. It is **late** if a set-aside term has placed it
 * already, or if it came in a first sync and its author had missed a placement. By its category (`kinds.ts`):
 *
 * - A drawing or a setting is applied, late or not.
 * - Transport is applied unless it is late, so that nobody's return starts or stops the board.
 * - A sweeping change is skipped if the head has applied another session's work that its author had missed, anywhere on
 *   the board. The exception is for two that simply crossed: it is not late, its author was not alone, and the work is fresh.
 *
 * Whatever its category, it is skipped if it does not fit the board, or `needs` an edit that the path has not applied.
 */
export function judge(edit: Edit, head: Moment, ledger: Ledger, arrival: Arrival): Verdict {
  if (edit.needs && !hasApplied(head, edit.needs)) return { applied: false, late: true }
  const category = categoryOf(edit)
  // Whatever has happened meanwhile, these land, so what their author missed is not searched for, and any first sync counts.
  if (category === 'drawing' || category === 'setting') {
    return { applied: fits(edit.change, stateAt(head).setup), late: ledger.isPlaced(edit) || arrival.cameInFirstSync }
  }
  if (category === 'transport' && ledger.isPlaced(edit)) return { applied: false, late: true }

  const missed = missedBy(edit, head, ledger)
  const late = ledger.isPlaced(edit) || (arrival.cameInFirstSync && missed.length > 0)
  if (category === 'transport') return { applied: !late, late }

  // An offline edit that is relayed does not come in a first sync. Its author may have known that they were cut off,
  // and otherwise the age of what they missed gives it away.
  const wipes = missed.some(
    (placement) => placement.applied && isWork(placement.edit) && (late || edit.alone || !arrival.isFresh(placement)),
  )
  return { applied: !wipes && fits(edit.change, stateAt(head).setup), late }
}

function hasApplied({ last }: Moment, edit: string): boolean {
  while (last && last.edit.id !== edit) last = last.previous
  return last?.applied ?? false
}

/** The placements on the head, of other sessions' edits, that an edit's author had not seen. */
function missedBy(edit: Edit, head: Moment, ledger: Ledger): Placement[] {
  const [onlySeen, onlyHead] = fork(ledger.momentAt(edit.seen)?.last ?? null, head.last)
  const seen = new Set(onlySeen.map((placement) => placement.edit))
  return onlyHead.filter((placement) => placement.edit.session !== edit.session && !seen.has(placement.edit))
}
