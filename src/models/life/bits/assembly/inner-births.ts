// Colours most of B3/S23's births: those with all three parents in their own tile. Their rows wait in one queue, whatever
// the tile, so that four births are handled at once and no loop is too short to be predicted.
import { BIRTHS } from './births'
import { reciprocalOf } from './means'
import { LAST_VECTOR, SLOT_BYTES, VECTOR_BYTES } from './words'

/** The queue is worked off when each of its arrays holds this many bytes. */
const BATCH = 1024
/** A batch, the rows of one more tile, and a vector to spare. */
const ROOM = BATCH + 128 + 16

// For each row in the queue: its births that have no colour yet, the live cells around them, and where its colours start.
const WAITING = memory.data(ROOM, 16)
const ABOVE = memory.data(ROOM, 16)
const LEVEL = memory.data(ROOM, 16)
const BELOW = memory.data(ROOM, 16)
const STARTS = memory.data(ROOM, 16)
// For the birth last taken from each row: where its colour goes, and its entry in PARENTS.
const CRADLES = memory.data(ROOM, 16)
const BLOCKS = memory.data(ROOM, 16)
/** The cradle of the lanes that have no birth. */
const NOWHERE = memory.data(4, 4)

/** The cells that are on no edge of a tile. */
const INSIDE = memory.data(128, 16)
/** For each 3 by 3 block, how far the colours of its first three cells are from that of its centre. */
const PARENTS = memory.data(512 * 8, 8)
/** For each set of lanes, the swizzle that brings the others to the front. */
const WITHOUT = memory.data(16 * 16, 16)
/** These are loaded before a loop, since V8 would build a constant afresh in every turn. */
const CONSTANTS = memory.data<i32>([0, 1024, 2048, 3072, 128, 127 << 2, (2 * 127 + 30) << 23], 16)

for (let word = 1; word < 31; word++) store<i32>(4 * word, 0x7ffffffe, INSIDE)
for (let block = 0; block < 512; block++) {
  for (let n = 0, cells = block; n < 3 && cells; n++, cells &= cells - 1) {
    store<i16>(8 * block + 2 * n, 128 * (ctz(cells) / 3 - 1) + 4 * ((ctz(cells) % 3) - 1), PARENTS)
  }
}
for (let lanes = 0; lanes < 16; lanes++) {
  for (let n = 0, kept = ~lanes & 15; kept; n++, kept &= kept - 1) {
    store<i32>(16 * lanes + 4 * n, 0x03020100 + 0x04040404 * ctz(kept), WITHOUT)
  }
}

let queued: usize = 0

/** Takes a tile's inner births out of BIRTHS. Their colours are there after `colourInnerBirths`, if not before. */
export function queueInnerBirths(alive: usize, colours: usize): void {
  const rowBytes = v128.load32_splat(CONSTANTS, 16)
  let starts = i32x4.add(i32x4.splat(colours as i32), v128.load(CONSTANTS))
  // A load that is out by one word gives each row's neighbour, but for the edge row, which has no inner births.
  let above = v128.load(alive + LAST_VECTOR - 4)
  let level = v128.load(alive)
  let end = queued
  for (let at: usize = 0; at < SLOT_BYTES; at += VECTOR_BYTES) {
    const below = v128.load(alive + select<usize>(at + VECTOR_BYTES, 4, at < LAST_VECTOR))
    const all = v128.load(at, BIRTHS)
    const inner = v128.and(all, v128.load(at, INSIDE))
    v128.store(at, v128.xor(all, inner), BIRTHS)
    end = inline.always(append(end, inner, above, level, below, starts))
    above = level
    level = below
    starts = i32x4.add(starts, rowBytes)
  }
  queued = end
  while (queued >= (BATCH as usize)) colourOneOfEachRow()
}

export function colourInnerBirths(): void {
  while (queued) colourOneOfEachRow()
}

/** Leaves out the rows that have no births. Gives the new end of the queue. */
function append(end: usize, births: v128, above: v128, level: v128, below: v128, starts: v128): usize {
  const empty = i32x4.bitmask(i32x4.eq(births, i32x4.splat(0)))
  const kept = v128.load(16 * empty, WITHOUT)
  v128.store(end, i8x16.swizzle(births, kept), WAITING)
  v128.store(end, i8x16.swizzle(above, kept), ABOVE)
  v128.store(end, i8x16.swizzle(level, kept), LEVEL)
  v128.store(end, i8x16.swizzle(below, kept), BELOW)
  v128.store(end, i8x16.swizzle(starts, kept), STARTS)
  return end + VECTOR_BYTES - 4 * popcnt(empty)
}

function colourOneOfEachRow(): void {
  const length = queued
  v128.store(length, i32x4.splat(0), WAITING)
  queued = takeOneOfEachRow(length)
  v128.store(length, i32x4.splat(NOWHERE as i32), CRADLES)
  v128.store(length, i32x4.splat(0), BLOCKS)
  const third = reciprocalOf(3)
  for (let at: usize = 0; at < length; at += VECTOR_BYTES) inline.always(blendFour(at, third))
}

/** Fills CRADLES and BLOCKS, and gives the length of what is left in the queue. */
function takeOneOfEachRow(length: usize): usize {
  const bias = v128.load32_splat(CONSTANTS, 20)
  const liftOfOne = v128.load32_splat(CONSTANTS, 24)
  let end: usize = 0
  for (let at: usize = 0; at < length; at += VECTOR_BYTES) {
    const births = v128.load(at, WAITING)
    const above = v128.load(at, ABOVE)
    const level = v128.load(at, LEVEL)
    const below = v128.load(at, BELOW)
    const starts = v128.load(at, STARTS)
    const first = v128.and(births, i32x4.neg(births))
    // As a float, a bit has 127 + x for its exponent. That gives 4 x, and also 2^(30 - x), since lanes can't shift apart.
    const power = f32x4.convert_i32x4_s(first)
    const lift = i32x4.trunc_sat_f32x4_s(i32x4.sub(liftOfOne, power))
    v128.store(at, i32x4.add(starts, i32x4.sub(i32x4.shr_u(power, 21), bias)), CRADLES)
    v128.store(at, v128.or(v128.or(threeOf(above, lift, 3), threeOf(level, lift, 6)), threeOf(below, lift, 9)), BLOCKS)
    end = inline.always(append(end, v128.xor(births, first), above, level, below, starts))
  }
  return end
}

/** The three cells that `lift` brings to the top of each row, from bit `place`. */
function threeOf(rows: v128, lift: v128, place: i32): v128 {
  return i32x4.shl(i32x4.shr_u(i32x4.mul(rows, lift), 29), place)
}

function blendFour(at: usize, third: v128): void {
  const a = load<i32>(at, CRADLES)
  const b = load<i32>(at, CRADLES + 4)
  const c = load<i32>(at, CRADLES + 8)
  const d = load<i32>(at, CRADLES + 12)
  const low = inline.always(sumOfParents(a, load<i32>(at, BLOCKS), b, load<i32>(at, BLOCKS + 4)))
  const high = inline.always(sumOfParents(c, load<i32>(at, BLOCKS + 8), d, load<i32>(at, BLOCKS + 12)))
  const means = i8x16.narrow_i16x8_u(i16x8.q15mulr_sat_s(low, third), i16x8.q15mulr_sat_s(high, third))
  v128.store32_lane(a, means, 0)
  v128.store32_lane(b, means, 1)
  v128.store32_lane(c, means, 2)
  v128.store32_lane(d, means, 3)
}

/** The sums of the channels of two births' parents, 16 bits each. */
function sumOfParents(a: i32, blockOfA: i32, b: i32, blockOfB: i32): v128 {
  const first = twoColours(a + load<i16>(blockOfA, PARENTS), b + load<i16>(blockOfB, PARENTS))
  const second = twoColours(a + load<i16>(blockOfA, PARENTS + 2), b + load<i16>(blockOfB, PARENTS + 2))
  const last = twoColours(a + load<i16>(blockOfA, PARENTS + 4), b + load<i16>(blockOfB, PARENTS + 4))
  return i16x8.add(i16x8.add(first, second), last)
}

function twoColours(a: usize, b: usize): v128 {
  return i16x8.extend_low_i8x16_u(v128.load32_lane(b, v128.load32_zero(a), 1))
}
