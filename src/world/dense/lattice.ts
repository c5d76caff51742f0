import { across, DX, DY, NOWHERE, type Grid } from '../grid'
import type { ParameterValue } from '../world'

/** The cells of a grid, numbered in reading order, and who lies beside whom. */
export class Lattice {
  readonly width: number
  readonly height: number
  readonly size: number
  /** What the last search for neighbours found. */
  readonly found = new Int32Array(8)
  /** For a cell away from the edges, how far off each direction's neighbour is. */
  readonly offsets: Int32Array
  readonly isAtEdge: Uint8Array

  constructor(readonly grid: Grid) {
    const { width, height } = grid
    this.width = width
    this.height = height
    this.size = width * height
    this.offsets = Int32Array.from(DX, (dx, direction) => DY[direction] * width + dx)
    this.isAtEdge = new Uint8Array(this.size).fill(1)
    for (let y = 1; y < height - 1; y++) this.isAtEdge.fill(0, y * width + 1, (y + 1) * width - 1)
  }

  /** The cell one step away, or NOWHERE. Beyond a mirror's edge lies the edge cell again. */
  beside(cell: number, direction: number): number {
    return this.isAtEdge[cell] ? this.besideEdge(cell, direction) : cell + this.offsets[direction]
  }

  /** Lists a cell's neighbours in `found`, and gives how many there are. `stride` comes from `strideOf`. */
  neighbours(cell: number, stride: number): number {
    let count = 0
    for (let direction = 0; direction < 8; direction += stride) {
      const neighbour = this.beside(cell, direction)
      if (neighbour !== NOWHERE) this.found[count++] = neighbour
    }
    return count
  }

  /** A ring has a bit for each direction. This one has those in which a cell has a neighbour at all. */
  fullRing(cell: number): number {
    return this.isAtEdge[cell] ? this.ringAtEdge(cell) : 0xff
  }

  /** The ring of a cell's neighbours that have a value. */
  ringWith(values: Uint8Array, value: number, cell: number): number {
    if (this.isAtEdge[cell]) return this.ringAtEdge(cell, values, value)
    const above = cell - this.width
    const below = cell + this.width
    // Bytes that are equal give -1 here and others less than 256, without a branch that could not be predicted.
    const matches =
      (((values[above] ^ value) - 1) & 0x100) |
      (((values[above + 1] ^ value) - 1) & 0x200) |
      (((values[cell + 1] ^ value) - 1) & 0x400) |
      (((values[below + 1] ^ value) - 1) & 0x800) |
      (((values[below] ^ value) - 1) & 0x1000) |
      (((values[below - 1] ^ value) - 1) & 0x2000) |
      (((values[cell - 1] ^ value) - 1) & 0x4000) |
      (((values[above - 1] ^ value) - 1) & 0x8000)
    return matches >> 8
  }

  /** Counts a cell's neighbours by their values, which must be under 8. The count of value n is the nth 4 bits. */
  census(values: Uint8Array, cell: number, stride: number): number {
    if (this.isAtEdge[cell]) return this.censusAtEdge(values, cell, stride)
    const above = cell - this.width
    const below = cell + this.width
    const sides = oneOf(values[above]) + oneOf(values[cell - 1]) + oneOf(values[cell + 1]) + oneOf(values[below])
    if (stride > 1) return sides
    return (
      sides + oneOf(values[above - 1]) + oneOf(values[above + 1]) + oneOf(values[below - 1]) + oneOf(values[below + 1])
    )
  }

  /** Lists in `found` those of a cell's neighbours that have a value, and gives how many there are. */
  neighboursWith(values: Uint8Array, value: number, cell: number, stride: number): number {
    const { found, offsets } = this
    const isAtEdge = this.isAtEdge[cell]
    let count = 0
    for (let direction = 0; direction < 8; direction += stride) {
      const neighbour = isAtEdge ? this.besideEdge(cell, direction) : cell + offsets[direction]
      if (neighbour === NOWHERE) continue
      // Written whatever the value, because a branch here could not be predicted.
      found[count & 7] = neighbour
      count += ((values[neighbour] ^ value) - 1) >>> 31
    }
    return count
  }

  /** Lists all the cells that have a value, in reading order, and gives the part of `list` that they fill. */
  cellsWith(values: Uint8Array, value: number, list: Int32Array): Int32Array {
    let count = 0
    for (let cell = 0; cell < values.length; cell++) {
      // Written whatever the value, as in `neighboursWith`.
      list[count] = cell
      count += ((values[cell] ^ value) - 1) >>> 31
    }
    return list.subarray(0, count)
  }

  private censusAtEdge(values: Uint8Array, cell: number, stride: number): number {
    let counts = 0
    for (let i = this.neighbours(cell, stride) - 1; i >= 0; i--) counts += oneOf(values[this.found[i]])
    return counts
  }

  private ringAtEdge(cell: number, values?: Uint8Array, value?: number): number {
    let ring = 0
    for (let direction = 0; direction < 8; direction++) {
      const neighbour = this.besideEdge(cell, direction)
      if (neighbour !== NOWHERE && values?.[neighbour] === value) ring |= 1 << direction
    }
    return ring
  }

  private besideEdge(cell: number, direction: number): number {
    const { width, height, grid } = this
    const x = across(grid.edges, width, (cell % width) + DX[direction])
    const y = across(grid.edges, height, Math.floor(cell / width) + DY[direction])
    return x === NOWHERE || y === NOWHERE ? NOWHERE : y * width + x
  }
}

const oneOf = (value: number): number => 1 << (value << 2)

/** How far apart the directions of a neighbourhood are. */
export const strideOf = (neighborhood: ParameterValue): number => (neighborhood === 'moore' ? 1 : 2)

/** The ring of a neighbourhood's directions. */
export const ringOf = (neighborhood: ParameterValue): number => (neighborhood === 'moore' ? 0xff : 0x55)
