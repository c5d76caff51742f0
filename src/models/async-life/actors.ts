import { DX, DY, NOWHERE } from '../../world/grid'
import type { Random } from '../../world/random'
import type { Colony } from './colony'

/** The direction at 3 * (dy + 1) + dx + 1. */
const DIRECTION_AT = [7, 0, 1, 6, NOWHERE, 2, 5, 4, 3]

/**
 * Cells that know of their neighbours only what those have told them. A channel is a cell and a direction in which it
 * listens. A newer message on a channel replaces one that is still in flight: if both were kept, the messages of a soup
 * would multiply by about 2.5 every generation.
 */
export class Actors {
  /** For each cell, a bit for each direction: what it last heard from there, and whether a message is on its way. */
  readonly heard: Uint8Array
  readonly awaited: Uint8Array
  private inFlight = new Int32Array(1024)
  private inFlightCount = 0

  constructor(private readonly colony: Colony) {
    this.heard = new Uint8Array(colony.lattice.size)
    this.awaited = new Uint8Array(colony.lattice.size)
  }

  /** Has a cell's neighbours know its state at once, without reacting. */
  announce(cell: number): void {
    for (let direction = 0; direction < 8; direction++) {
      const channel = this.channelFrom(cell, direction)
      if (channel !== NOWHERE) this.hear(channel, this.colony.alive[cell])
    }
  }

  /** Has every unsatisfied cell change, then delivers as many messages as are in flight, picked at random. */
  advance(random: Random): void {
    const { colony, heard, awaited } = this
    this.inFlightCount = 0
    for (let cell = 0; cell < awaited.length; cell++) {
      for (let bits = awaited[cell]; bits; bits &= bits - 1) this.list(cell * 8 + 31 - Math.clz32(bits & -bits))
    }
    for (let cell = 0; cell < heard.length; cell++) this.react(cell)

    for (let deliveries = this.inFlightCount; deliveries > 0; deliveries--) {
      const pick = random.below(this.inFlightCount)
      const channel = this.inFlight[pick]
      this.inFlight[pick] = this.inFlight[--this.inFlightCount]
      this.hear(channel, colony.alive[colony.lattice.beside(channel >> 3, channel & 7)])
      this.react(channel >> 3)
    }
  }

  private hear(channel: number, alive: number): void {
    const [cell, bit] = [channel >> 3, 1 << (channel & 7)]
    this.heard[cell] = (this.heard[cell] & ~bit) | (bit & -alive)
    this.awaited[cell] &= ~bit
  }

  private react(cell: number): void {
    if (!this.colony.apply(cell, this.heard[cell])) return
    for (let direction = 0; direction < 8; direction++) {
      const channel = this.channelFrom(cell, direction)
      if (channel === NOWHERE || (this.awaited[channel >> 3] >> (channel & 7)) & 1) continue
      this.awaited[channel >> 3] |= 1 << (channel & 7)
      this.list(channel)
    }
  }

  private list(channel: number): void {
    if (this.inFlightCount === this.inFlight.length) {
      const larger = new Int32Array(2 * this.inFlightCount)
      larger.set(this.inFlight)
      this.inFlight = larger
    }
    this.inFlight[this.inFlightCount++] = channel
  }

  /** The channel on which a message sent in a direction arrives: the opposite one, unless a mirror turns it back. */
  private channelFrom(cell: number, direction: number): number {
    const { lattice } = this.colony
    const receiver = lattice.beside(cell, direction)
    if (receiver === NOWHERE) return NOWHERE
    if (lattice.grid.edges !== 'mirror') return receiver * 8 + (direction ^ 4)
    const dx = receiver % lattice.width === cell % lattice.width ? DX[direction] : -DX[direction]
    const dy =
      Math.floor(receiver / lattice.width) === Math.floor(cell / lattice.width) ? DY[direction] : -DY[direction]
    return receiver * 8 + DIRECTION_AT[3 * (dy + 1) + dx + 1]
  }
}
