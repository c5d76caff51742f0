import type { Term } from './ledger'

/** The term with the greatest weight, then depth, then id. */
export function headOf(terms: readonly Term[], weightOf: (term: Term) => number): Term | undefined {
  let head: Term | undefined
  let headWeight = -1
  for (const term of terms) {
    const weight = weightOf(term)
    if (head && (weight - headWeight || term.depth - head.depth || (term.id > head.id ? 1 : -1)) < 0) continue
    head = term
    headWeight = weight
  }
  return head
}

/** In the order in which they are preferred as leaders. */
export const STANDINGS = ['headless', 'visible', 'hidden'] as const
export type Standing = (typeof STANDINGS)[number]

export interface Candidate {
  session: string
  standing: Standing
}

/** The head's leader if it is present, and otherwise the session that ranks first. There are no votes. */
export function elect(head: Term | undefined, present: readonly Candidate[]): string | undefined {
  if (present.some(({ session }) => session === head?.leader)) return head?.leader
  const rank = ({ standing }: Candidate): number => STANDINGS.indexOf(standing)
  return present.toSorted((a, b) => rank(a) - rank(b) || (a.session < b.session ? -1 : 1))[0]?.session
}
