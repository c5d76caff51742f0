import type { World } from './world'

/** A board's counts and tallies over time. A value is null where the board had no such state, or it is not known yet. */
export interface Series {
  generations: number[]
  columns: { name: string; values: (number | null)[] }[]
}

/** The figures of one generation. */
export interface Sample {
  generation: number
  names: string[]
  values: number[]
}

export const figuresOf = (world: World): number[] => [...world.counts(), ...(world.tallies?.() ?? [])]
