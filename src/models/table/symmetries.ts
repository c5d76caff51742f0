import { HEXAGONAL, MOORE, VON_NEUMANN } from '../../world/grid'

/** For each neighbourhood of a table: its directions, and the symmetries that it may have. */
export const NEIGHBORHOODS = {
  vonNeumann: { directions: VON_NEUMANN, symmetries: ['rotate4', 'rotate4reflect', 'reflect_horizontal'] },
  Moore: {
    directions: MOORE,
    symmetries: ['rotate4', 'rotate8', 'rotate4reflect', 'rotate8reflect', 'reflect_horizontal'],
  },
  hexagonal: { directions: HEXAGONAL, symmetries: ['rotate2', 'rotate3', 'rotate6', 'rotate6reflect'] },
  oneDimensional: { directions: [6, 2], symmetries: ['reflect'] },
}

/** Which states a place in a transition accepts: 1 at each. */
export type StateSet = Uint8Array

export type Matcher = (places: StateSet[], neighbours: number[]) => boolean

/** Gives the test of whether a transition's places accept these neighbours in any of a symmetry's arrangements. */
export function matcherFor(symmetry: string, count: number): Matcher {
  if (symmetry === 'permute') return matchesInAnyOrder
  const turns = symmetry === 'reflect' ? 2 : Number(/\d/.exec(symmetry)?.[0] ?? 1)
  const arrangements: number[][] = []
  for (const sense of symmetry.includes('reflect') ? [1, count - 1] : [1]) {
    for (let start = 0; start < count; start += count / turns) {
      arrangements.push(Array.from({ length: count }, (_, place) => (start + sense * place) % count))
    }
  }
  return (places, neighbours) =>
    arrangements.some((arrangement) => arrangement.every((from, place) => places[place][neighbours[from]]))
}

/** Bipartite matching: each neighbour takes a place that accepts it, moving earlier ones aside if it must. */
function matchesInAnyOrder(places: StateSet[], neighbours: number[]): boolean {
  const holders = places.map(() => -1)
  const seat = (neighbour: number, tried: Set<number>): boolean =>
    places.some((accepted, place) => {
      if (!accepted[neighbours[neighbour]] || tried.has(place)) return false
      tried.add(place)
      if (holders[place] >= 0 && !seat(holders[place], tried)) return false
      holders[place] = neighbour
      return true
    })
  return neighbours.every((_, neighbour) => seat(neighbour, new Set()))
}
