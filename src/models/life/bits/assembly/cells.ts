// A tile's next generation, 128 cells at a time. Each binary digit of the cells' counts is a vector of its own.
import { CASE_WORDS, CASES, CASES_END, IS_CONWAY, ONLY_FIRST_COLUMN, ONLY_FIRST_ROW, VOID } from '../layout'
import { beside, bytesAt, get, SLOT_BYTES, VECTOR_BYTES } from './words'

/** The next generation, until it is committed. */
export const FRESH = memory.data(128, 16)
/** The two digits of each cell's sum with its left and right neighbours, for a tile's vectors and one more each way. */
const ONES = memory.data(160, 16)
const TWOS = memory.data(160, 16)

/** The rows above those of the first vector, in the tile at a side. `rows` is the offset of the present phase. */
export function rowsAbove(tile: usize, side: i32, rows: usize): v128 {
  const last = rows + SLOT_BYTES - VECTOR_BYTES
  return v128.shuffle<i32>(v128.load(beside(tile, side - 3) + last), v128.load(beside(tile, side) + last), 3, 4, 5, 6)
}

export function rowsBelow(tile: usize, side: i32, rows: usize): v128 {
  return v128.shuffle<i32>(v128.load(beside(tile, side) + rows), v128.load(beside(tile, side + 3) + rows), 1, 2, 3, 4)
}

/** Each cell's left neighbour, in that cell's place. */
export function leftOf(west: v128, middle: v128): v128 {
  return v128.or(i32x4.shl(middle, 1), i32x4.shr_u(west, 31))
}

function sumOf(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c)
}

function carryOf(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c))
}

function sumAcross(at: usize, west: v128, middle: v128, east: v128): void {
  const left = leftOf(west, middle)
  const right = v128.or(i32x4.shr_u(middle, 1), i32x4.shl(east, 31))
  v128.store(at, sumOf(left, right, middle), ONES)
  v128.store(at, carryOf(left, right, middle), TWOS)
}

export function stepCells(tile: usize, rows: usize): void {
  const west = beside(tile, 3) + rows
  const middle = tile + rows
  const east = beside(tile, 5) + rows
  sumAcross(0, rowsAbove(tile, 3, rows), rowsAbove(tile, 4, rows), rowsAbove(tile, 5, rows))
  for (let at: usize = 0; at < SLOT_BYTES; at += VECTOR_BYTES) {
    sumAcross(at + VECTOR_BYTES, v128.load(west + at), v128.load(middle + at), v128.load(east + at))
  }
  sumAcross(SLOT_BYTES + VECTOR_BYTES, rowsBelow(tile, 3, rows), rowsBelow(tile, 4, rows), rowsBelow(tile, 5, rows))

  const isConway = get(VOID, IS_CONWAY)
  for (let at: usize = 0; at < SLOT_BYTES; at += VECTOR_BYTES) {
    const alive = v128.load(middle + at)
    const one = sumOf(v128.load(at, ONES), v128.load(at, ONES + 16), v128.load(at, ONES + 32))
    const carried = carryOf(v128.load(at, ONES), v128.load(at, ONES + 16), v128.load(at, ONES + 32))
    const two = sumOf(v128.load(at, TWOS), v128.load(at, TWOS + 16), v128.load(at, TWOS + 32))
    const four = carryOf(v128.load(at, TWOS), v128.load(at, TWOS + 16), v128.load(at, TWOS + 32))
    v128.store(at, isConway ? byConway(alive, one, carried, two, four) : byCases(alive, one, carried, two, four), FRESH)
  }
}

/** A block's total is one + 2 (carried + two) + 4 four. It must be 3, or 4 with a live centre. */
function byConway(alive: v128, one: v128, carried: v128, two: v128, four: v128): v128 {
  const isFrom2To5 = v128.xor(four, v128.or(carried, two))
  return v128.andnot(v128.and(isFrom2To5, v128.or(one, alive)), sumOf(carried, two, one))
}

function byCases(alive: v128, one: v128, carried: v128, two: v128, four: v128): v128 {
  const digit2 = v128.xor(carried, two)
  const digit4 = v128.xor(four, v128.and(carried, two))
  const digit8 = v128.and(four, v128.and(carried, two))
  let result = i32x4.splat(0)
  for (let at = bytesAt(CASES), end = bytesAt(get(VOID, CASES_END)); at < end; at += bytesAt(CASE_WORDS)) {
    const low = v128.and(v128.xor(one, v128.load32_splat(at)), v128.xor(digit2, v128.load32_splat(at, 4)))
    const high = v128.and(v128.xor(digit4, v128.load32_splat(at, 8)), v128.xor(digit8, v128.load32_splat(at, 12)))
    const applies = v128.bitselect(v128.load32_splat(at, 20), v128.load32_splat(at, 16), alive)
    result = v128.or(result, v128.and(v128.and(low, high), applies))
  }
  return result
}

export function clipCells(clip: i32): void {
  for (let at: usize = 0; at < SLOT_BYTES; at += 4) {
    if (clip & ONLY_FIRST_COLUMN) store<i32>(at, load<i32>(at, FRESH) & 1, FRESH)
    if (clip & ONLY_FIRST_ROW && at > 0) store<i32>(at, 0, FRESH)
  }
}
