// Which of a board's terms counts.
import { equalityDeep } from 'lib0/function'
import type { Ledger, Term } from './ledger'
import { fork, generationAt, leadsTo, placedAt, startsAfresh, stateAt, type Moment } from './moment'
import type { Tip } from './records'
import { MOST_COUNTED } from './values'

/** What a present leader says of its term: its tip, and how many `people` have stayed with it. */
export type Claim = Tip & { people?: number }

/**
 * A term starts with the weight that its parent had, as its leader knew it. It gains 10 for each act that it places,
 * applied or skipped (1 for transport), and 1 for each second that each visible tab sees it run, as its leader counts
 * them. So one drawing outweighs a short while of watching, and a lock outweighs everything. Those seconds are in its tip,
 * which is written only now and then, and sooner in what its leader has `announced` by heartbeat. It never passes what a record can hold,
 * or one false figure would leave nobody able to open the next term.
 */
export const weightOf = (ledger: Ledger, term: Term, announced?: Tip): number =>
  Math.min(term.editWeight + Math.max(ledger.tipOf(term)?.watched ?? 0, announced?.watched ?? 0), MOST_COUNTED)

export const provenOf = ({ proven }: Term): number => proven[proven.length - 1]

const leadOver = (one: Moment, other: Moment): number => placedAt(one) - placedAt(other) || one.tick - other.tick

/**
 * The term with which the most people have stayed, so that nobody's return disturbs them. Its leader then makes it the
 * heaviest, for those who have only the document. Otherwise the heaviest. Of equals, the one with the most ancestors, so
 * that a new term beats its parent. Then the highest id. In a hosted room, the weight that signed placements prove comes
 * before any that leaders declare. Once a false figure has used up the weights, the term that has come further wins.
 */
export function headOf(ledger: Ledger, board: string, claims?: Map<Term, Claim>): Term | undefined {
  let [head, most, heaviest]: [Term | undefined, number, number] = [undefined, 0, -1]
  for (const term of ledger.termsOf(board)) {
    const claim = claims?.get(term)
    const [people, weight] = [claim?.people ?? 0, weightOf(ledger, term, claim)]
    const moreProven = head ? provenOf(term) - provenOf(head) : 0
    const lead =
      !head ||
      people - most ||
      moreProven ||
      weight - heaviest ||
      (weight === MOST_COUNTED && leadOver(ledger.reachOf(term), ledger.reachOf(head))) ||
      term.depth - head.depth ||
      (term.id > head.id ? 1 : -1)
    if (Number(lead) > 0) [head, most, heaviest] = [term, people, weight]
  }
  return head
}

/** One side of a split, as its leader knows it. */
export interface Side {
  people: number
  /** False for somebody who has been at work since they came, but has met nobody. Their copy may be an old one. */
  hasMetOthers: boolean
}

/**
 * Whether the side that has come to `own` claims nothing against a heavier timeline. It gives way:
 *
 * - if its board has stood untouched since the two parted, and the other only goes on from it, with the same rule and speed or a new pattern;
 * - if it is one person, and the board `isGuarded` by a lock or a closing that was made on the other;
 * - if it has met nobody, and the other has a new pattern, or people who worked together, or has merged this one already.
 */
export function givesWay(own: Moment, side: Side, rival: Moment, isGuarded: boolean): boolean {
  const [onlyOurs, onlyTheirs] = fork(own.last, rival.last)
  const [ours, theirs] = [stateAt(own), stateAt(rival)]
  const hasNewPattern = onlyTheirs.some(startsAfresh)
  const goesOn =
    equalityDeep(ours.setup, theirs.setup) && ours.speed === theirs.speed && generationAt(rival) >= generationAt(own)
  if (!ours.playing && leadsTo(own, rival) && (goesOn || hasNewPattern)) return true

  const hasGuard = onlyTheirs.some(({ edit, applied }) => applied && edit.change.kind === 'guard')
  if (isGuarded && hasGuard && side.people < 2) return true

  const ourEdits = new Set(onlyOurs.map(({ edit }) => edit))
  return !side.hasMetOthers && (hasNewPattern || onlyTheirs.some(({ edit }) => !edit.alone || ourEdits.has(edit)))
}
