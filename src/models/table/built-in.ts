import { MOORE, VON_NEUMANN } from '../../world/grid'
import { BYL, CHOU_REGGIA_1, CHOU_REGGIA_2, EVOLOOP, LANGTON, SDSR } from './loop-transitions'
import type { Table } from './table'

const LOOP_COLOURS = [undefined, 0x3b82f6, 0x8a8fa3, 0x22b573, 0xf5b91f, 0xb15be0, 0x19bcd1, 0xf0433a, 0xf97b22]

function loop(name: string, states: number, transitions: string, otherwise: Table['next'] = (centre) => centre): Table {
  const cases = new Map<string, number>()
  let [from, to] = ['', '']
  for (const word of transitions.trim().split(/\s+/)) {
    if (word.includes('>')) [from, to] = word.split('>')
    else for (let turn = 0; turn < 4; turn++) cases.set(from + word.slice(turn) + word.slice(0, turn), Number(to))
  }
  const next: Table['next'] = (centre, neighbours) =>
    cases.get(centre + neighbours.join('')) ?? otherwise(centre, neighbours)
  return { name, states, directions: VON_NEUMANN, colours: LOOP_COLOURS, next }
}

const DISSOLVING = 8

/** Sayama's rules for whatever a table leaves open. They keep signals flowing, and dissolve all else. */
function dissolve(centre: number, neighbours: number[]): number {
  const isBeside = (state: number): boolean => neighbours.includes(state)
  const isSheathed = neighbours.filter((state) => [1, 2, 4, 6, 7].includes(state)).length >= 2
  const isSignal = [4, 6, 7].includes(centre)
  if (centre === DISSOLVING) return 0
  if (isBeside(DISSOLVING)) {
    if (centre > 1) return +isSignal
    return neighbours.some((state) => state > 1 && state < DISSOLVING) ? DISSOLVING : centre
  }
  if (centre === 0) return +(isSheathed && isBeside(1))
  if (centre === 1 && isSheathed) return [7, 6, 4].find(isBeside) ?? DISSOLVING
  if (isSignal && isSheathed && isBeside(0)) return 0
  if (centre === 2 && isBeside(3)) return 1
  return centre === 2 && isBeside(2) ? 2 : DISSOLVING
}

const [HEAD, TAIL, WIRE] = [1, 2, 3]

/** Brian Silverman's WireWorld. */
const wireWorld: Table = {
  name: 'WireWorld',
  states: 4,
  directions: MOORE,
  colours: [undefined, 0x2f8cff, 0xf0433a, 0xe0a53a],
  words: ['empty', 'head', 'tail', 'wire'],
  next(centre, neighbours) {
    if (centre !== WIRE) return centre === HEAD ? TAIL : centre === TAIL ? WIRE : centre
    const heads = neighbours.filter((state) => state === HEAD).length
    return heads === 1 || heads === 2 ? HEAD : WIRE
  },
}

export const BUILT_IN_TABLES: readonly Table[] = [
  loop('Langtons-Loops', 8, LANGTON),
  loop('Byl-Loop', 6, BYL),
  loop('Chou-Reggia-1', 8, CHOU_REGGIA_1),
  loop('Chou-Reggia-2', 8, CHOU_REGGIA_2),
  loop('SDSR-Loop', 9, SDSR, dissolve),
  loop('Evoloop', 9, EVOLOOP, dissolve),
  wireWorld,
]
