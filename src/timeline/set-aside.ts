import { isTransport, type Edit } from './edit'
import type { Ledger, Term } from './ledger'
import { fork, leadsTo, type Moment } from './moment'

/** A timeline that lost to the head after a split. */
export interface SetAside {
  tip: Moment
  /** What changed the board on that timeline alone. The head places these too, applied or skipped. */
  edits: Edit[]
}

/** The edits that changed the board on the way to `tip` but not on the way to `head`. */
export function setAsideAt(tip: Moment, head: Moment): SetAside {
  const [own] = fork(tip.last, head.last)
  return { tip, edits: own.filter(({ applied, edit }) => applied && !isTransport(edit)).map(({ edit }) => edit) }
}

/** Every set-aside timeline of a board that has edits of its own, each at its furthest tip, the latest first. */
export function setAsideTimelines(ledger: Ledger, board: string, head: Moment): SetAside[] {
  const byWeight = (a: Term, b: Term): number => ledger.weightOf(b) - ledger.weightOf(a) || b.depth - a.depth
  const timelines: SetAside[] = []
  for (const term of ledger.termsOf(board).toSorted(byWeight)) {
    const tip = ledger.reachOf(term)
    if (timelines.some((later) => leadsTo({ last: tip.last, tick: 0 }, later.tip))) continue
    const timeline = setAsideAt(tip, head)
    if (timeline.edits.length > 0) timelines.push(timeline)
  }
  return timelines
}
