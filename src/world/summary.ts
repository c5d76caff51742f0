import type { Grid } from './grid'
import type { Rect } from './rect'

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

export const populationOf = (counts: number[]): number => counts.slice(1).reduce((sum, count) => sum + count, 0)
