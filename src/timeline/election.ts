// Who leads a board. There are no votes: sessions that hear the same heartbeats work out the same answer.

/** What a session is, in the order in which they are preferred as leaders. A headless one is a process with no page. */
export const STANDINGS = ['headless', 'visible', 'hidden'] as const
export type Standing = (typeof STANDINGS)[number]

export interface Candidate {
  session: string
  standing: Standing
}

/** The head's leader stays while it is a candidate, however it ranks. Otherwise the best standing wins, then the lowest id. */
export function elect(headLeader: string | undefined, candidates: readonly Candidate[]): string | undefined {
  if (candidates.some(({ session }) => session === headLeader)) return headLeader
  const rank = ({ standing }: Candidate): number => STANDINGS.indexOf(standing)
  return candidates.toSorted((a, b) => rank(a) - rank(b) || (a.session < b.session ? -1 : 1))[0]?.session
}
