import { fits } from './board-state'
import { categoryOf, isWork, type Edit } from './edit'
import type { Ledger } from './ledger'
import { fork, stateAt, type Moment, type Placement } from './moment'

/** What only the leader knows of an edit's journey. */
export interface Arrival {
  cameInFirstSync: boolean
  /** Whether a placement is so new that an author who was online may not have had it yet. */
  isFresh(placement: Placement): boolean
}

export interface Verdict {
  applied: boolean
  late: boolean
}

/** Decides whether an edit lands at the end of the head. */
export function judge(edit: Edit, head: Moment, ledger: Ledger, arrival: Arrival): Verdict {
  if (edit.needs && !hasApplied(head, edit.needs)) return { applied: false, late: true }
  const category = categoryOf(edit)
  // Whatever has happened meanwhile, these land, so their lateness needs no search.
  if (category === 'drawing' || category === 'setting') {
    return { applied: fits(edit.change, stateAt(head)), late: ledger.isPlaced(edit) || arrival.cameInFirstSync }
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
  return { applied: !wipes && fits(edit.change, stateAt(head)), late }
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
