import { exactCountsOf, type Count } from './summary'
import type { World } from './world'

/** A board's counts and tallies over time. A value is null where the board had no such state, or it is not known yet. */
export interface Series {
  generations: number[]
  columns: { name: string; values: (Count | null)[] }[]
}

/** The figures of one generation. */
export interface Sample {
  generation: number
  names: string[]
  values: Count[]
}

export const figuresOf = (world: World): number[] => [...world.counts(), ...(world.tallies?.() ?? [])]

/** The same, with every digit of a count that a number cannot hold. */
export function exactFiguresOf(world: World): Count[] {
  const figures = figuresOf(world)
  const isExact = !world.liveCounts || figures.reduce((sum, figure) => sum + figure) <= Number.MAX_SAFE_INTEGER
  return isExact ? figures : [...exactCountsOf(world), ...(world.tallies?.() ?? [])]
}
