import type { Lattice } from '../../world/dense/lattice'
import { NOWHERE } from '../../world/grid'
import { MOST_ANTS } from '.'

export const [OBSTACLE, NEST, FOOD] = [1, 2, 3]
/** The heading of an ant that has not moved yet. */
export const NO_HEADING = 8

/** The ants, an entry in each array for each, and the land that they walk on. Entries beyond `count` are zero. */
export class Colony {
  readonly cells = new Int32Array(MOST_ANTS)
  readonly headings = new Uint8Array(MOST_ANTS)
  readonly carrying = new Uint8Array(MOST_ANTS)
  /** Whether an ant has just been born, picked up or delivered. */
  readonly rewarded = new Uint8Array(MOST_ANTS)
  readonly ages = new Uint16Array(MOST_ANTS)
  /** The count of ants, then of deliveries. */
  readonly totals = new Int32Array(2)
  readonly home: Float32Array
  readonly food: Float32Array

  constructor(
    readonly lattice: Lattice,
    readonly land: Uint8Array,
  ) {
    this.home = new Float32Array(lattice.size)
    this.food = new Float32Array(lattice.size)
  }

  get count(): number {
    return this.totals[0]
  }

  get perAnt(): (Int32Array | Uint8Array | Uint16Array)[] {
    return [this.cells, this.headings, this.carrying, this.rewarded, this.ages]
  }

  /** A searching ant follows the way to food and marks the way home. A carrying one does the reverse. */
  followedBy(ant: number): Float32Array {
    return this.carrying[ant] ? this.home : this.food
  }

  laidBy(ant: number): Float32Array {
    return this.carrying[ant] ? this.food : this.home
  }

  /** The cell in a direction, or NOWHERE if an ant cannot walk there. */
  walkable(cell: number, direction: number): number {
    const to = this.lattice.beside(cell, direction)
    return to === NOWHERE || to === cell || this.land[to] === OBSTACLE ? NOWHERE : to
  }

  hatch(cell: number, heading: number): void {
    const ant = this.totals[0]++
    this.cells[ant] = cell
    this.headings[ant] = heading
    this.rewarded[ant] = 1
  }

  /** The last ant takes the place of the one that goes. */
  remove(ant: number): void {
    const last = --this.totals[0]
    for (const values of this.perAnt) {
      values[ant] = values[last]
      values[last] = 0
    }
  }

  /** Takes a step, then picks up or delivers. */
  move(ant: number, direction: number): void {
    const to = this.lattice.beside(this.cells[ant], direction)
    this.cells[ant] = to
    this.headings[ant] = direction
    if (this.land[to] !== (this.carrying[ant] ? NEST : FOOD)) return
    this.totals[1] = Math.min(this.totals[1] + this.carrying[ant], 2 ** 31 - 1)
    this.carrying[ant] ^= 1
    this.rewarded[ant] = 1
  }
}
