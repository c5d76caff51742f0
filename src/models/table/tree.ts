import { MOORE, VON_NEUMANN } from '../../world/grid'
import { optionFrom } from '../../world/parameter'
import { excerpt, problem, readEach } from '../../world/problem'
import { readSetting, readStateCount, withoutSettings, type Line, type Transitions } from './settings'

/** A tree asks for the corners (NW, NE, SW, SE), then for N, W, E and S, and last for the centre. */
const ORDERS: Record<string, number[]> = { 4: [0, 3, 1, 2], 8: [7, 1, 5, 3, 0, 6, 2, 4] }

/** Reads a @TREE section. A line is a node: its level, then for each state a node one level down, or at level 1 a state. */
export function readTree(lines: Line[]): Transitions {
  const states = readStateCount(lines, 'num_states')
  const order = ORDERS[readSetting(lines, 'num_neighbors', (value) => optionFrom(['4', '8'], value, 'num_neighbors'))]
  const levels: number[] = []
  const nodes = readEach(withoutSettings(lines), ({ text }) => {
    const [level, ...branches] = text.split(/\s+/).map((word) => (/^\d+$/.test(word) ? Number(word) : NaN))
    const leadsDown = (branch: number): boolean => (level === 1 ? branch < states : levels[branch] === level - 1)
    if (branches.length !== states || !branches.every(leadsDown)) throw problem('badNode', { text: excerpt(text) })
    levels.push(level)
    return branches
  })
  if (levels.at(-1) !== order.length + 1) throw problem('treeCutShort')
  return {
    states,
    directions: order.length === 4 ? VON_NEUMANN : MOORE,
    next: (centre, neighbours) =>
      nodes[order.reduce((node, i) => nodes[node][neighbours[i]], nodes.length - 1)][centre],
  }
}
