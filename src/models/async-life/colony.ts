import { meanColour } from '../../world/colour'
import type { Lattice } from '../../world/dense/lattice'
import { NOWHERE } from '../../world/grid'
import { DIRECTIONS, outcomesOf, type Rule } from '../life/rule'

/** Live cells with their colours, and the rule that they follow. Each scheme decides when a cell applies it. */
export class Colony {
  readonly colours: Int32Array
  private outcomes: Uint8Array = new Uint8Array()
  private parents: number[] = []

  constructor(
    readonly lattice: Lattice,
    readonly alive: Uint8Array,
    rule: Rule,
  ) {
    this.colours = new Int32Array(lattice.size)
    this.follow(rule)
  }

  follow(rule: Rule): void {
    this.outcomes = outcomesOf(rule)
    this.parents = DIRECTIONS[rule.shape]
  }

  /** A bit for each direction, clockwise from north, in which a cell has a live neighbour. */
  ringOf(cell: number, alive = this.alive): number {
    let ring = 0
    for (let direction = 0; direction < 8; direction++) {
      const neighbour = this.lattice.beside(cell, direction)
      if (neighbour !== NOWHERE) ring |= alive[neighbour] << direction
    }
    return ring
  }

  /** Applies the rule to a cell that takes `ring` for its live neighbours. Gives whether the cell changed. */
  apply(cell: number, ring: number): boolean {
    const next = this.outcomes[(this.alive[cell] << 8) | ring]
    if (next === this.alive[cell]) return false
    if (next) this.colours[cell] = this.meanOfParents(cell, ring)
    this.alive[cell] = next
    return true
  }

  /** A parent may have died since the cell heard of it, so a dead cell keeps its colour. */
  private meanOfParents(cell: number, ring: number): number {
    let [red, green, blue, count] = [0, 0, 0, 0]
    for (const direction of this.parents) {
      if (!((ring >> direction) & 1)) continue
      const colour = this.colours[this.lattice.beside(cell, direction)]
      red += colour >> 16
      green += (colour >> 8) & 0xff
      blue += colour & 0xff
      count++
    }
    return meanColour(red, green, blue, count)
  }
}
