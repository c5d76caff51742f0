// A window is a tile with a rim of one cell. Its 40 rows lie as a tile's words do, with a vector more each way.
// A cell's 3 by 3 block is a number of nine bits, and its corner is where that block starts in PLACES.
import { COLOURS, TINT } from '../layout'
import { leftOf, rowsAbove, rowsBelow } from './cells'
import { beside, bytesAt, get, SLOT_BYTES, VECTOR_BYTES } from './words'

/** The live cells, at 64 bits a row. */
const ALIVE = memory.data(40 * 8, 16)
/** Four bytes for each cell: two for the offset of its colour, its side, and the edges of the tile that it lies on. */
const PLACES = memory.data(40 * 64 * 4, 4)
/** For each block, how far its first cell is from its corner. */
const STEPS = memory.data(512 * 2, 2)
/** For each x, a factor that lifts three cells to the top of a row, which is quicker than a shift that varies. */
const LIFTS = memory.data(32 * 8, 8)
const SIDES_OF_EDGES = memory.data(32 * 2, 2)
const TO_CENTRE = 1028

for (let row = 0; row < 40; row++) {
  for (let x = -1; x <= 32; x++) {
    const y = (row >> 2) - 1 + 8 * (row & 3)
    const place = cornerOf(row, x + 1)
    const columns = 2 | ((x === 0) as i32) | (((x === 31) as i32) << 2)
    store<u16>(place, 128 * (y & 31) + 4 * (x & 31), PLACES)
    store<u8>(place, 3 * (y >> 5) + (x >> 5) + 4, PLACES + 2)
    store<u8>(place, columns | (((y === 0) as i32) << 3) | (((y === 31) as i32) << 4), PLACES + 3)
  }
}
for (let edges = 0; edges < 32; edges++) {
  const columns = edges & 7
  store<u16>(2 * edges, (edges & 8 ? columns : 0) | (columns << 3) | (edges & 16 ? columns << 6 : 0), SIDES_OF_EDGES)
}
for (let x = 0; x < 32; x++) store<u64>(8 * x, (1 as u64) << (61 - x), LIFTS)
for (let block = 1; block < 512; block++) store<u16>(2 * block, cornerOf(4 * (ctz(block) / 3), ctz(block) % 3), STEPS)

export function cornerOf(word: i32, x: i32): i32 {
  return 256 * word + 4 * x
}

/** The address of the colour of a block's first cell, in whichever tile that lies. */
export function colourOfFirst(tile: usize, corner: i32, block: i32): usize {
  const place = corner + load<u16>(2 * block, STEPS)
  const source = beside(tile, load<u8>(place, PLACES + 2))
  const colours = bytesAt(get(source, COLOURS))
  return select<usize>(colours + load<u16>(place, PLACES), source + bytesAt(TINT), colours)
}

export function offsetOfCentre(corner: i32): usize {
  return load<u16>(corner, PLACES + TO_CENTRE)
}

/** The sides that can see a block's centre. */
export function sidesOfCentre(corner: i32): i32 {
  return load<u16>(2 * load<u8>(corner, PLACES + TO_CENTRE + 3), SIDES_OF_EDGES)
}

export function fillWindow(tile: usize, rows: usize): void {
  const west = beside(tile, 3) + rows
  const east = beside(tile, 5) + rows
  widen(0, rowsAbove(tile, 3, rows), rowsAbove(tile, 4, rows), rowsAbove(tile, 5, rows))
  for (let at: usize = 0; at < SLOT_BYTES; at += VECTOR_BYTES) {
    widen(at + VECTOR_BYTES, v128.load(west + at), v128.load(tile + rows + at), v128.load(east + at))
  }
  widen(SLOT_BYTES + VECTOR_BYTES, rowsBelow(tile, 3, rows), rowsBelow(tile, 4, rows), rowsBelow(tile, 5, rows))
}

function widen(at: usize, west: v128, middle: v128, east: v128): void {
  const low = leftOf(west, middle)
  const high = leftOf(middle, east)
  v128.store(2 * at, v128.shuffle<i32>(low, high, 0, 4, 1, 5), ALIVE)
  v128.store(2 * at, v128.shuffle<i32>(low, high, 2, 6, 3, 7), ALIVE + 16)
}

/** The live cells around one of the tile's. */
export function blockOf(word: i32, x: i32): i32 {
  const lift = load<u64>(8 * x, LIFTS)
  const above = (load<u64>(8 * word, ALIVE) * lift) >> 61
  const own = (load<u64>(8 * word, ALIVE + 32) * lift) >> 61
  const below = (load<u64>(8 * word, ALIVE + 64) * lift) >> 61
  return (above + 8 * (own + 8 * below)) as i32
}
