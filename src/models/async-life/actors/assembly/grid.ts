import { EDGE_CHANNELS } from '../layout'

export let width = 0
let height = 0

export function setGrid(columns: i32, rows: i32): void {
  width = columns
  height = rows
}

/** Where the channels of a cell on an edge are listed. */
export function edgeChannelsOf(cell: i32): i32 {
  const y = cell / width
  const x = cell - y * width
  return EDGE_CHANNELS + 32 * (y === 0 ? x : y === height - 1 ? width + x : 2 * width + (x ? height : 0) + y)
}
