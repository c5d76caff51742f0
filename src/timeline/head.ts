// Which of a board's terms counts.
import type { Ledger, Term } from './ledger'
import type { Tip } from './records'

/**
 * A term starts with the weight that its parent had, as its leader knew it. It gains 10 for each edit that it places,
 * applied or skipped (1 for transport), and 1 for each second that each session that is not hidden sees it run, as its
 * leader counts them. So one drawing outweighs a short while of watching. Those seconds are in its tip, which is written only now and
 * then, and sooner in what its leader has `announced` by heartbeat.
 */
export const weightOf = (ledger: Ledger, term: Term, announced?: Tip): number =>
  term.editWeight + Math.max(ledger.tipOf(term)?.watched ?? 0, announced?.watched ?? 0)

/** The heaviest term. Of equals, the one with the most ancestors, so that a new term beats its parent. Then the highest id. */
export function headOf(ledger: Ledger, board: string, announced?: Map<Term, Tip>): Term | undefined {
  let [head, most]: [Term | undefined, number] = [undefined, -1]
  for (const term of ledger.termsOf(board)) {
    const weight = weightOf(ledger, term, announced?.get(term))
    const beatsHead = !head || (weight - most || term.depth - head.depth || (term.id > head.id ? 1 : -1)) > 0
    if (beatsHead) [head, most] = [term, weight]
  }
  return head
}
