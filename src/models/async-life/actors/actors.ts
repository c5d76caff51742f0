import { NOWHERE } from '../../../world/grid'
import type { Random } from '../../../world/random'
import type { Colony } from '../colony'
import { channelFrom } from './channels'
import { startKernel, type Kernel } from './kernel'

/** A few milliseconds of stepping a soup. A world that does less never takes a WebAssembly memory. */
const CELLS_BEFORE_KERNEL = 50_000

/**
 * Cells that know of their neighbours only what those have told them. A newer message on a channel replaces one that is
 * still in flight: if both were kept, the messages of a soup would multiply by about 2.5 every generation.
 */
export class Actors {
  /** For each cell, a bit for each direction: what it last heard from there, and whether a message is on its way. */
  readonly heard: Uint8Array
  readonly awaited: Uint8Array
  private inFlight = new Int32Array(1024)
  private inFlightCount = 0
  private cellsBeforeKernel = CELLS_BEFORE_KERNEL
  private kernel?: Kernel

  constructor(private readonly colony: Colony) {
    this.heard = new Uint8Array(colony.lattice.size)
    this.awaited = new Uint8Array(colony.lattice.size)
  }

  /** Has a cell's neighbours know its state at once, without reacting. */
  announce(cell: number): void {
    for (let direction = 0; direction < 8; direction++) {
      const channel = channelFrom(this.colony.lattice, cell, direction)
      if (channel !== NOWHERE) this.hear(channel, this.colony.alive[cell])
    }
  }

  /** Has every unsatisfied cell change, then delivers as many messages as are in flight, picked at random. */
  advance(random: Random): void {
    if ((this.cellsBeforeKernel -= this.heard.length) < 0) {
      this.cellsBeforeKernel = Infinity
      this.kernel = startKernel(this.colony)
    }
    if (this.kernel) this.kernel(this.heard, this.awaited, random)
    else this.advancePlainly(random)
  }

  private advancePlainly(random: Random): void {
    const { colony, heard } = this
    const { alive, lattice } = colony
    this.listAwaited()
    for (let cell = 0; cell < heard.length; cell++) if (colony.apply(cell, heard[cell])) this.send(cell)

    for (let deliveries = this.inFlightCount; deliveries > 0; deliveries--) {
      const { inFlight } = this
      const pick = random.below(this.inFlightCount)
      const channel = inFlight[pick]
      const cell = channel >> 3
      inFlight[pick] = inFlight[--this.inFlightCount]
      if (colony.apply(cell, this.hear(channel, alive[lattice.beside(cell, channel & 7)]))) this.send(cell)
    }
  }

  /** Gives all that the cell has then heard. */
  private hear(channel: number, alive: number): number {
    const cell = channel >> 3
    const bit = 1 << (channel & 7)
    this.awaited[cell] &= ~bit
    return (this.heard[cell] = (this.heard[cell] & ~bit) | (bit & -alive))
  }

  private listAwaited(): void {
    const { awaited } = this
    this.inFlightCount = 0
    for (let cell = 0; cell < awaited.length; cell++) {
      const bits = awaited[cell]
      if (!bits) continue
      const inFlight = this.roomForEight()
      let count = this.inFlightCount
      // Here and in `send` a channel is written whether it counts or not, because a branch could not be predicted.
      for (let direction = 0; direction < 8; direction++) {
        inFlight[count] = cell * 8 + direction
        count += (bits >> direction) & 1
      }
      this.inFlightCount = count
    }
  }

  /** Tells a cell's neighbours that it has changed. */
  private send(cell: number): void {
    const { awaited } = this
    const { lattice } = this.colony
    const { offsets, margins } = lattice
    const isInside = margins[cell] > 0
    const inFlight = this.roomForEight()
    let count = this.inFlightCount
    for (let direction = 0; direction < 8; direction++) {
      const channel = isInside
        ? ((cell + offsets[direction]) << 3) | (direction ^ 4)
        : channelFrom(lattice, cell, direction)
      if (channel < 0) continue
      const before = awaited[channel >> 3]
      awaited[channel >> 3] = before | (1 << (channel & 7))
      inFlight[count] = channel
      count += (~before >> (channel & 7)) & 1
    }
    this.inFlightCount = count
  }

  private roomForEight(): Int32Array {
    if (this.inFlightCount + 8 > this.inFlight.length) {
      const larger = new Int32Array(2 * this.inFlight.length)
      larger.set(this.inFlight)
      this.inFlight = larger
    }
    return this.inFlight
  }
}
