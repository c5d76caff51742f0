import { tiledMaker } from '../../world/tiled/tiled-maker'
import { TiledWorld } from '../../world/tiled/tiled-world'
import type { Setup, World } from '../../world/world'
import { fitsInBits } from './bits/fit'
import { BitWorld } from './bits/world'
import { RingRule } from './patch-rule'
import { ruleOf } from './rule'

function create(setup: Setup, generation: number): World {
  if (fitsInBits(setup)) return new BitWorld(setup, generation, create)
  return new TiledWorld(setup, generation, new RingRule(ruleOf(setup.parameters)), create)
}

export const makerOf = tiledMaker(create)
