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
  /** All that its neighbours need of each cell, from `faceOf`. */
  private readonly faces: Uint16Array

  constructor(private readonly colony: Colony) {
    this.clocks = new Uint8Array(colony.lattice.size)
    this.previous = new Uint8Array(colony.lattice.size)
    this.faces = new Uint16Array(colony.lattice.size)
  }

  /** While the clocks are level nobody waits, so the order makes no difference. */
  wakeEachOnce(turns: Int32Array): void {
    const { colony, clocks } = this
    const now = clocks[0]
    if (clocks.includes((now + 1) % 3) || clocks.includes((now + 2) % 3)) return this.wakeInTurn(turns)
    this.previous.set(colony.alive)
    const rings = colony.allRings()
    for (let cell = 0; cell < rings.length; cell++) colony.apply(cell, rings[cell])
    clocks.fill((now + 1) % 3)
  }

  wakeInTurn(turns: Int32Array): void {
    const { faces, clocks, previous } = this
    const { alive } = this.colony
    for (let cell = 0; cell < faces.length; cell++) faces[cell] = faceOf(clocks[cell], alive[cell], previous[cell])
    for (let i = 0; i < turns.length; i++) this.wake(turns[i])
  }

  private wake(cell: number): void {
    const { colony, clocks, faces } = this
    const now = clocks[cell]
    const seen = colony.lattice.margins[cell] ? this.lookInside(cell, now) : this.lookAtEdge(cell, now)
    if (seen >= BEHIND) return
    const before = (this.previous[cell] = colony.alive[cell])
    colony.apply(cell, seen)
    faces[cell] = faceOf((clocks[cell] = (now + 1) % 3), colony.alive[cell], before)
  }

  /** The ring of the neighbours that were alive at a time, and above it the ring of those that have not got that far. */
  private lookInside(cell: number, now: number): number {
    const { faces } = this
    const above = cell - this.colony.lattice.width
    const below = cell + this.colony.lattice.width
    return (
      seenAt(faces[above], now) |
      (seenAt(faces[above + 1], now) << 1) |
      (seenAt(faces[cell + 1], now) << 2) |
      (seenAt(faces[below + 1], now) << 3) |
      (seenAt(faces[below], now) << 4) |
      (seenAt(faces[below - 1], now) << 5) |
      (seenAt(faces[cell - 1], now) << 6) |
      (seenAt(faces[above - 1], now) << 7)
    )
  }

  private lookAtEdge(cell: number, now: number): number {
    let seen = 0
    for (let direction = 0; direction < 8; direction++) {
      const neighbour = this.colony.lattice.beside(cell, direction)
      if (neighbour !== NOWHERE) seen |= seenAt(this.faces[neighbour], now) << direction
    }
    return seen
  }
}

const BEHIND = 0x100

/** Shifted right by a neighbour's clock, it has the state that the neighbour sees, or BEHIND. */
function faceOf(clock: number, alive: number, previous: number): number {
  const turned = (alive | (BEHIND << 1) | (previous << 2)) << clock
  return (turned | (turned >> 3)) & 0x707
}

const seenAt = (face: number, now: number): number => (face >> now) & (BEHIND | 1)
