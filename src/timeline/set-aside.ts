import { isTransport, type Edit } from './edit'
import { weightOf } from './head'
import type { Ledger, Term } from './ledger'
import { fork, stateAt, type Moment } from './moment'
import { NOTABLE_RUN_MS } from './timings'

const ASSUMED_FLAT_OUT_SPEED = 1000

/** A term, with its ancestors, that lost to the head after a split. */
export interface SetAside {
  tip: Moment
  /** What changed the board on that timeline alone. The head places these too, applied or skipped. */
  edits: Edit[]
  /** How far it ran after the two parted. */
  generations: number
}

/** What the way to `tip` has that the way to `head` lacks. */
export function setAsideAt(tip: Moment, head: Moment): SetAside {
  const [own, theirs] = fork(tip.last, head.last)
  return {
    tip,
    edits: own.filter(({ applied, edit }) => applied && !isTransport(edit)).map(({ edit }) => edit),
    generations: tip.tick - Math.min((own[0] ?? tip).tick, (theirs[0] ?? head).tick),
  }
}

/** Whether anyone would miss it. */
export function isNotable({ tip, edits, generations }: SetAside): boolean {
  const { speed } = stateAt(tip)
  const perSecond = speed === 'max' ? ASSUMED_FLAT_OUT_SPEED : speed
  return edits.length > 0 || generations > (NOTABLE_RUN_MS / 1000) * perSecond
}

/** Every notable set-aside timeline of a board, each at its furthest tip, the latest first. */
export function setAsideTimelines(ledger: Ledger, board: string, head: Moment): SetAside[] {
  const byWeight = (a: Term, b: Term): number => weightOf(ledger, b) - weightOf(ledger, a) || b.depth - a.depth
  const timelines: SetAside[] = []
  for (const term of ledger.termsOf(board).toSorted(byWeight)) {
    const timeline = setAsideAt(ledger.reachOf(term), head)
    const isNew = (): boolean => timelines.every((later) => isNotable(setAsideAt(timeline.tip, later.tip)))
    if (isNotable(timeline) && isNew()) timelines.push(timeline)
  }
  return timelines
}
