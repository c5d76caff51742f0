import { NOWHERE } from '../../world/grid'
import type { Colony } from './colony'

/**
 * The scheme of Nakamura, Toffoli and Nehaniv. A cell waits for any neighbour that is behind it, and remembers its last
 * state for those neighbours. So after its nth advance it holds what synchronous Life has at generation n.
 */
export class LocalClocks {
  /** How often each cell has advanced, modulo 3: neighbours are never more than one apart. */
  readonly clocks: Uint8Array
  readonly previous: Uint8Array

  constructor(private readonly colony: Colony) {
    this.clocks = new Uint8Array(colony.lattice.size)
    this.previous = new Uint8Array(colony.lattice.size)
  }

  /** Gives whether the cell advanced. */
  wake(cell: number): boolean {
    const { colony, clocks, previous } = this
    const now = clocks[cell]
    const ahead = (now + 1) % 3
    let ring = 0
    for (let direction = 0; direction < 8; direction++) {
      const neighbour = colony.lattice.beside(cell, direction)
      if (neighbour === NOWHERE) continue
      if (clocks[neighbour] === now) ring |= colony.alive[neighbour] << direction
      else if (clocks[neighbour] === ahead) ring |= previous[neighbour] << direction
      else return false
    }
    previous[cell] = colony.alive[cell]
    colony.apply(cell, ring)
    clocks[cell] = ahead
    return true
  }
}
