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

  wakeInTurn(turns: Int32Array): void {
    for (let i = 0; i < turns.length; i++) this.wake(turns[i])
  }

  /** Gives whether the cell advanced. */
  wake(cell: number): boolean {
    const { colony, clocks, previous } = this
    const now = clocks[cell]
    const ahead = (now + 1) % 3
    const { lattice, alive } = colony
    const isInside = !lattice.isAtEdge[cell]
    let ring = 0
    for (let direction = 0; direction < 8; direction++) {
      const neighbour = isInside ? cell + lattice.offsets[direction] : lattice.beside(cell, direction)
      if (neighbour < 0) continue
      // A product and masks, because which of the two clocks it has could not be predicted.
      const clock = clocks[neighbour]
      if (Math.imul(clock ^ now, clock ^ ahead) !== 0) return false
      const isNow = ((clock ^ now) - 1) >> 31
      ring |= ((alive[neighbour] & isNow) | (previous[neighbour] & ~isNow)) << direction
    }
    previous[cell] = colony.alive[cell]
    colony.apply(cell, ring)
    clocks[cell] = ahead
    return true
  }
}
