import type { Grid } from './grid'
import type { Model } from './model'
import type { Rect } from './rect'
import type { World } from './world'

export interface Summary {
  model: string
  rule: string | null
  generation: number
  population: number
  counts: Record<string, number>
  bounds: Rect | null
  hash: string
  /** Only for a bounded board. */
  grid?: Grid
}

/** How many cells are not empty. */
export const populationOf = (counts: number[]): number => counts.slice(1).reduce((sum, count) => sum + count, 0)

/** The population that people are told of. Walls are not part of it, and ants are. */
export const headcountOf = (world: World, counts: number[], model?: Model): number =>
  model?.population?.(counts, world.tallies?.() ?? []) ?? populationOf(counts)
