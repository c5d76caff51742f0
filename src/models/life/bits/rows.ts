// Finding a tile's cells in the heap. `layout.ts` says why rows are out of order.
import { ROWS, SLOT } from './layout'

export const wordOfRow = (y: number): number => ((y & 7) << 2) | ((y >> 3) & 3)

/** The offset of a phase's live cells. */
export const rowsIn = (phase: number): number => ROWS + phase * SLOT

/** Where a cell's colour lies among its tile's. */
export const colourOffset = (x: number, y: number): number => ((y & 31) << 5) | (x & 31)
