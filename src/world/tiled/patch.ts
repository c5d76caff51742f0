import { DX, DY } from '../grid'
import { OCCUPIED, PATCH_BYTES, TOUCHED, WINDOW_AREA, WINDOW_SIDE } from './patch-layout'
import { ALL_SIDES } from './sides'
import { SIDE, type Tile } from './tile-map'

/** Where a cell lies in its patch's window. */
export const inWindow = (x: number, y: number): number => (y + 1) * WINDOW_SIDE + x + 1

/** Where each direction's neighbour lies in a window, from a cell. */
export const WINDOW_OFFSETS = DX.map((dx, direction) => DY[direction] * WINDOW_SIDE + dx)

/** Up to 32 by 32 cells, a byte each. Its place counts from the grid's corner. */
export class Patch implements Tile {
  /** The rim is a copy of the cells around the patch, so that a step needs nothing else. The view is of all its buffer. */
  readonly window = new Uint8Array(PATCH_BYTES)
  /**
   * For each row of the window, a bit for each cell that has changed since the last step. One in the rim at the left or
   * right counts as the cell beside it.
   */
  readonly touched = new Int32Array(this.window.buffer, TOUCHED, WINDOW_SIDE)
  /** For each row, a bit for each cell that is not empty. */
  readonly occupied = new Int32Array(this.window.buffer, OCCUPIED, SIDE)
  /** A window too. Entries of empty cells mean nothing. */
  readonly colours?: Int32Array
  /** The patches on its sides, as far as they have been looked up. */
  readonly around = Array<Patch | undefined>(9).fill(undefined)
  /** For each of those, where in its window the cells start that the rim copies. */
  readonly sources = Array<number>(9).fill(0)
  population = 0
  /** The sides whose patches must be stepped, because cells beside them have changed. */
  stirred = 0
  /** The sides on which its rim may be out of date. */
  stale = ALL_SIDES
  isDue = false

  constructor(
    readonly column: number,
    readonly row: number,
    readonly width: number,
    readonly height: number,
    hasColours: boolean,
  ) {
    this.colours = hasColours ? new Int32Array(WINDOW_AREA) : undefined
  }

  /** Keeps a count of each state up to date. */
  set(x: number, y: number, state: number, tally: Int32Array): void {
    const before = this.window[inWindow(x, y)]
    const gain = Math.sign(state) - Math.sign(before)
    this.window[inWindow(x, y)] = state
    this.touched[y + 1] |= 1 << x
    this.occupied[y] ^= (gain & 1) << x
    this.population += gain
    tally[before]--
    tally[state]++
  }
}
