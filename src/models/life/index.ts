import { EDGES } from '../../world/grid'
import { tiledModel } from '../../world/tiled/tiled-model'
import { patchBytes, TiledWorld } from '../../world/tiled/tiled-world'
import type { Setup, World } from '../../world/world'
import { BitWorld, fitsInBits, tileBytes } from './bits/world'
import { RingRule } from './patch-rule'
import { checkBirths, formatRule, inNeighborhood, parseRule, ruleOf } from './rule'
import { STAMPS } from './stamps'

function create(setup: Setup, generation: number): World {
  if (fitsInBits(setup)) return new BitWorld(setup, generation, create)
  return new TiledWorld(setup, generation, new RingRule(ruleOf(setup.parameters)), create)
}

const bytesPerTile = (setup: Setup): number =>
  fitsInBits(setup) ? tileBytes(ruleOf(setup.parameters).states) : patchBytes(true)

export const life = tiledModel(bytesPerTile, {
  name: 'life',
  revision: 1,
  parameters: {
    rule: {
      kind: 'rule',
      default: 'B3/S23',
      presets: ['B3/S23', 'B36/S23', 'B3678/S34678', 'B3/S12345', 'B2/S', '/2/3', '345/2/4'],
      parse: (value) => formatRule(parseRule(String(value))),
    },
  },
  speed: 20,
  space: { edges: EDGES, width: 96, height: 64 },
  isRuleBased: true,
  hasPlayerColours: true,
  graph: ['alive'],
  stamps: STAMPS,
  states: (parameters) =>
    Array.from({ length: ruleOf(parameters).states }, (_, state) => ({ name: ['dead', 'alive'][state] ?? `${state}` })),
  inNeighborhood,
  check: checkBirths,
  create,
})
