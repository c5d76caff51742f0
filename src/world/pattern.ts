import type { Cells } from './cells'
import type { Setup } from './world'

/** What a file holds: enough to start a board. */
export interface Pattern {
  setup: Setup
  generation: number
  cells: Cells
}
