import { tiledMaker } from '../../world/tiled/tiled-maker'
import { TiledWorld } from '../../world/tiled/tiled-world'
import type { Setup, World } from '../../world/world'
import { readRule } from '.'
import { FlatLookUp, fitsFlat } from './flat-look-up'
import { TrieLookUp } from './trie-look-up'

function create(setup: Setup, generation: number): World {
  const { table } = readRule(setup.parameters.rule)
  return new TiledWorld(setup, generation, fitsFlat(table) ? new FlatLookUp(table) : new TrieLookUp(table), create)
}

export const makerOf = tiledMaker(create)
