import type { Random } from '../../world/random'

/** One version of how ants behave. */
export interface Forager {
  readonly birthsPerStep: number
  /** Infinity for ants that never die. */
  readonly lifetime: number
  firstHeading(random: Random): number
  /** Lets every ant act, in this order. */
  walk(turns: Int32Array, random: Random): void
  spread?(levels: Float32Array): void
}
