import { excerpt, problem } from '../../world/problem'

/** The numbers of live neighbours with which a dead cell is born and a live one survives, ascending. */
export interface Rule {
  birth: number[]
  survival: number[]
}

const SPELLINGS = [
  /^b(?<birth>[0-8]*)[/_]?s(?<survival>[0-8]*)$/,
  /^s(?<survival>[0-8]*)[/_]?b(?<birth>[0-8]*)$/,
  /^(?<survival>[0-8]*)\/(?<birth>[0-8]*)$/,
]

const digitsOf = (text: string): number[] => [...new Set(text)].map(Number).sort()

export function parseRule(text: string): Rule {
  const plain = text.replace(/\s/g, '').toLowerCase()
  const spelled = plain === 'life' ? 'b3/s23' : plain
  const groups = SPELLINGS.map((spelling) => spelling.exec(spelled)?.groups).find(Boolean)
  if (!groups) throw problem('badRule', { rule: excerpt(text) })
  if (groups.birth.includes('0')) throw problem('birthFromNothing', { rule: excerpt(text) })
  return { birth: digitsOf(groups.birth), survival: digitsOf(groups.survival) }
}

export const formatRule = ({ birth, survival }: Rule): string => `B${birth.join('')}/S${survival.join('')}`
