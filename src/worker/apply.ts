import { worldFrom } from '../models'
import { rulesOf, type Change } from '../timeline/change'
import type { World } from '../world/world'

/** Gives the world after a change: the same one, or a new one. */
export const applyChange = (world: World, change: Change): World =>
  rulesOf(change).apply(change, world, worldFrom) ?? world
