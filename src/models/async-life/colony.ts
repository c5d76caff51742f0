import { lowestBit } from '../../world/bits'
import { meanColour } from '../../world/colour'
import type { Lattice } from '../../world/dense/lattice'
import { Rings } from '../../world/dense/rings'
import { DIRECTIONS, outcomesOf, type Rule } from '../life/rule'

/** Live cells with their colours, and the rule that they follow. Each scheme decides when a cell applies it. */
export class Colony {
  readonly colours: Int32Array
  outcomes: Uint8Array = new Uint8Array()
  /** The ring of the neighbours that count. */
  parents = 0
  private readonly rings: Rings

  constructor(
    readonly lattice: Lattice,
    readonly alive: Uint8Array,
    rule: Rule,
  ) {
    this.colours = new Int32Array(lattice.size)
    this.rings = new Rings(lattice)
    this.follow(rule)
  }

  follow(rule: Rule): void {
    this.outcomes = outcomesOf(rule)
    this.parents = DIRECTIONS[rule.shape].reduce((ring, direction) => ring | (1 << direction), 0)
  }

  /** A bit for each direction, clockwise from north, in which a cell has a live neighbour. */
  ringOf(cell: number): number {
    return this.lattice.ringWith(this.alive, 1, cell)
  }

  /** The same for every cell at this moment. */
  allRings(): Uint8Array {
    return this.rings.with(this.alive, 1)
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
    let red = 0
    let green = 0
    let blue = 0
    let count = 0
    for (let parents = ring & this.parents; parents; parents &= parents - 1) {
      const colour = this.colours[this.lattice.beside(cell, lowestBit(parents))]
      red += colour >> 16
      green += (colour >> 8) & 0xff
      blue += colour & 0xff
      count++
    }
    return meanColour(red, green, blue, count)
  }
}
