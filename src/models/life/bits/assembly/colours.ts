// Colours newborns in place, which is safe: births write only empty cells and read only live ones.
import { COLOURS, MIXED, NEEDS_COLOURS, TINT, VOID } from '../layout'
import { FRESH, leftOf, rowsAbove, rowsBelow } from './cells'
import { beside, bytesAt, get, set, SLOT_BYTES, VECTOR_BYTES } from './words'

/** A window is a tile with a rim of one cell. Its 40 rows lie as a tile's do, with a vector more each way. */
const WINDOW_WIDTH = 34
/** The window's live cells, at 64 bits a row. */
const WINDOW = memory.data(40 * 8, 16)
/** For each cell of the window: its side times 4096, plus the offset of its colour there. */
const PLACES = memory.data(40 * WINDOW_WIDTH * 2, 2)
/** For each cell of a 3 by 3 block, how far it is from the first in PLACES. */
const STEPS = memory.data<u16>([0, 2, 4, 272, 274, 276, 544, 546, 548])
/** For each side, where its colours start, and a mask that leads every offset to the tint if that is all it has. */
const SOURCES = memory.data(9 * 8, 8)
/** 2^15 / n, rounded up. A rounding multiplication by it gives the mean of n bytes, rounded half up. */
const RECIPROCALS = memory.data<i16>([0, 32767, 16384, 10923, 8192, 6554, 5462, 4682, 4096])
const BIRTHS = memory.data(128, 16)

for (let row = 0; row < 40; row++) {
  for (let x = -1; x <= 32; x++) {
    const y = (row >> 2) - 1 + 8 * (row & 3)
    const side = 3 * (y >> 5) + (x >> 5) + 4
    const word = 4 * (y & 7) + ((y >> 3) & 3)
    store<u16>(2 * (row * WINDOW_WIDTH + x + 1), (side << 12) | (word << 7) | ((x & 31) << 2), PLACES)
  }
}

export function isOneColour(tile: usize): bool {
  const tint = get(tile, TINT)
  set(VOID, TINT, tint)
  let differences = 0
  for (let side = 0; side < 9; side++) differences |= get(beside(tile, side), TINT) ^ tint
  return differences === 0 && tint !== MIXED
}

/**
 * A newborn whose colour has changed is struck from the phase that is about to be overwritten, and so counts as a change.
 * Gives NEEDS_COLOURS if the tile has no room for a colour.
 */
export function colourBirths(tile: usize, rows: usize, nextRows: usize): i32 {
  let waiting = findBirths(tile + rows)
  if (!waiting) return 0
  fillWindow(tile, rows)
  findSources(tile)
  const colours = bytesAt(get(tile, COLOURS))
  // One loop over all births, since the end of a loop for each word could not be predicted.
  while (waiting) {
    const pair = ctz(waiting)
    const births = load<u64>(8 * pair, BIRTHS)
    const rest = births & (births - 1)
    store<u64>(8 * pair, rest, BIRTHS)
    waiting ^= ((rest === 0) as i32) << pair
    const cell = 64 * pair + (ctz(births) as i32)
    const colour = meanOfParents(cell >> 5, cell & 31)
    if (colours) {
      const isChanged = load<i32>(colours + 4 * cell) !== colour
      const earlier = tile + nextRows + 8 * pair
      store<u64>(earlier, load<u64>(earlier) & ~((isChanged as u64) << cell))
      store<i32>(colours + 4 * cell, colour)
    } else if (colour !== get(tile, TINT)) {
      return NEEDS_COLOURS
    }
  }
  return 0
}

/** Fills BIRTHS, and gives a bit for each pair of words that has any. */
function findBirths(alive: usize): i32 {
  let pairs = 0
  for (let at: usize = 0; at < SLOT_BYTES; at += VECTOR_BYTES) {
    const births = v128.andnot(v128.load(at, FRESH), v128.load(alive + at))
    v128.store(at, births, BIRTHS)
    pairs |= i64x2.bitmask(i64x2.ne(births, i64x2.splat(0))) << ((at as i32) >> 3)
  }
  return pairs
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

function threeCells(row: i32, x: i32): i32 {
  return ((load<u64>(8 * row, WINDOW) >> x) as i32) & 7
}

function meanOfParents(word: i32, x: i32): i32 {
  let parents = threeCells(word, x) | (threeCells(word + 4, x) << 3) | (threeCells(word + 8, x) << 6)
  const reciprocal = v128.load16_splat(2 * popcnt(parents), RECIPROCALS)
  const corner = 2 * (word * WINDOW_WIDTH + x)
  let sums = i16x8.splat(0)
  do {
    const place: u32 = load<u16>(corner + load<u16>(2 * ctz(parents), STEPS), PLACES)
    const source = 8 * (place >> 12)
    sums = i16x8.add(sums, v128.load8x8_u(load<u32>(source, SOURCES) + (place & load<u32>(source, SOURCES + 4))))
  } while ((parents &= parents - 1))
  const means = i16x8.q15mulr_sat_s(sums, reciprocal)
  return i32x4.extract_lane(i8x16.narrow_i16x8_u(means, means), 0)
}
