// Colours newborns in place, which is safe: births write only empty cells and read only live ones.
import { COLOURS, NEEDS_COLOURS, TINT } from '../layout'
import { leftOf, rowsAbove, rowsBelow } from './cells'
import { beside, bytesAt, get, SLOT_BYTES, VECTOR_BYTES } from './words'

/**
 * A window is a tile with a rim of one cell. Its 40 rows lie as a tile's words do, with a vector more each way.
 * A cell is known here by 64 times its word plus its x, which is also where its 3 by 3 block starts in the window.
 */
const WINDOW = memory.data(40 * 8, 16)
/** Four bytes for each cell of the window: the offset of its colour, its side in SOURCES, and its edges. */
const PLACES = memory.data(40 * 64 * 4, 4)
const CENTRE = 1028
/** For each set of cells in a 3 by 3 block, how far the first three are from the block's corner in PLACES. */
const STEPS = memory.data(512 * 8, 8)
/** For each side, where its colours start, and a mask that leads every offset to the tint if that is all it has. */
const SOURCES = memory.data(9 * 8, 8)
/** 2^15 / n, rounded up. A rounding multiplication by it gives the mean of n bytes, rounded half up. */
const RECIPROCALS = memory.data<i16>([0, 32767, 16384, 10923, 8192, 6554, 5462, 4682, 4096])
const BIRTHS = memory.data(128, 16)

for (let row = 0; row < 40; row++) {
  for (let x = -1; x <= 32; x++) {
    const y = (row >> 2) - 1 + 8 * (row & 3)
    const place = 4 * (64 * row + x + 1)
    store<u16>(place, 4 * (((y & 28) << 5) | ((x & 28) << 2) | ((y & 3) << 2) | (x & 3)), PLACES)
    store<u8>(place, 8 * (3 * (y >> 5) + (x >> 5) + 4), PLACES + 2)
    const columns = 2 | ((x === 0) as i32) | (((x === 31) as i32) << 2)
    store<u8>(place, columns | (((y === 0) as i32) << 3) | (((y === 31) as i32) << 4), PLACES + 3)
  }
}
for (let block = 0; block < 512; block++) {
  for (let n = 0, cells = block; n < 3; n++, cells &= cells - 1) {
    store<u16>(8 * block + 2 * n, 1024 * (ctz(cells) / 3) + 4 * (ctz(cells) % 3), STEPS)
  }
}

/** Gives the sides that a changed colour stirs, or NEEDS_COLOURS if the tile has no room for it. */
export function colourBirths(tile: usize, rows: usize, next: usize): i32 {
  let words = findBirths(tile + rows, next)
  if (!words) return 0
  fillWindow(tile, rows)
  findSources(tile)
  const colours = bytesAt(get(tile, COLOURS))
  let edges = 0
  // One loop over all births, since the end of a loop for each word could not be predicted.
  do {
    const word = ctz(words)
    const births = load<i32>(4 * word, BIRTHS)
    const rest = births & (births - 1)
    store<i32>(4 * word, rest, BIRTHS)
    words = select(words, words & (words - 1), rest)
    const x = ctz(births)
    const corner = 256 * word + 4 * x
    const colour = meanOf(
      corner,
      threeCells(word, x, 0) | (threeCells(word, x, 1) << 3) | (threeCells(word, x, 2) << 6),
    )
    if (colours) {
      const own = colours + load<u16>(corner, PLACES + CENTRE)
      edges |= select<i32>(load<u8>(corner, PLACES + CENTRE + 3), 0, load<i32>(own) !== colour)
      store<i32>(own, colour)
    } else if (colour !== get(tile, TINT)) {
      return NEEDS_COLOURS
    }
  } while (words)
  const columns = edges & 7
  return select(columns, 0, edges & 8) | (columns << 3) | select(columns << 6, 0, edges & 16)
}

/** Fills BIRTHS, and gives a bit for each of its words that has any. */
function findBirths(alive: usize, next: usize): i32 {
  let empty = 0
  for (let at: usize = 0; at < SLOT_BYTES; at += VECTOR_BYTES) {
    const births = v128.andnot(v128.load(next + at), v128.load(alive + at))
    v128.store(at, births, BIRTHS)
    empty = (empty >>> 4) | (i32x4.bitmask(i32x4.eq(births, i32x4.splat(0))) << 28)
  }
  return ~empty
}

function fillWindow(tile: usize, rows: usize): void {
  const west = beside(tile, 3) + rows
  const east = beside(tile, 5) + rows
  widen(0, rowsAbove(tile, 3, rows), rowsAbove(tile, 4, rows), rowsAbove(tile, 5, rows))
  for (let at: usize = 0; at < SLOT_BYTES; at += VECTOR_BYTES) {
    widen(at + VECTOR_BYTES, v128.load(west + at), v128.load(tile + rows + at), v128.load(east + at))
  }
  widen(SLOT_BYTES + VECTOR_BYTES, rowsBelow(tile, 3, rows), rowsBelow(tile, 4, rows), rowsBelow(tile, 5, rows))
}

/** Writes four rows of the window, at 64 bits each. */
function widen(at: usize, west: v128, middle: v128, east: v128): void {
  const low = leftOf(west, middle)
  const high = leftOf(middle, east)
  v128.store(2 * at, v128.shuffle<i32>(low, high, 0, 4, 1, 5), WINDOW)
  v128.store(2 * at, v128.shuffle<i32>(low, high, 2, 6, 3, 7), WINDOW + 16)
}

function findSources(tile: usize): void {
  for (let side = 0; side < 9; side++) {
    const source = beside(tile, side)
    const colours = bytesAt(get(source, COLOURS))
    store<u32>(8 * side, select<usize>(colours, source + bytesAt(TINT), colours), SOURCES)
    store<u32>(8 * side, select<u32>(0xfff, 0, colours), SOURCES + 4)
  }
}

function threeCells(word: i32, x: i32, below: usize): i32 {
  return ((load<u64>(8 * word + 32 * below, WINDOW) >> x) as i32) & 7
}

/** The channels of the nth of some parents. */
function parentAt(corner: i32, parents: i32, n: i32): v128 {
  const place = corner + load<u16>(8 * parents + 2 * n, STEPS)
  const source: usize = load<u8>(place, PLACES + 2)
  return v128.load8x8_u(load<u32>(source, SOURCES) + (load<u32>(source, SOURCES + 4) & load<u16>(place, PLACES)))
}

function meanOf(corner: i32, parents: i32): i32 {
  const count = popcnt(parents)
  let sums = parentAt(corner, parents, 0)
  if (count === 3) sums = i16x8.add(sums, i16x8.add(parentAt(corner, parents, 1), parentAt(corner, parents, 2)))
  else while ((parents &= parents - 1)) sums = i16x8.add(sums, parentAt(corner, parents, 0))
  const means = i16x8.q15mulr_sat_s(sums, v128.load16_splat(2 * count, RECIPROCALS))
  return i32x4.extract_lane(i8x16.narrow_i16x8_u(means, means), 0)
}
