// A tile's next generation, 128 cells at a time. Each binary digit of the cells' counts is a vector of its own.
import { CASE_WORDS, CASES, CASES_END, IS_CONWAY, ONLY_FIRST_COLUMN, ONLY_FIRST_ROW, VOID } from '../layout'
import { sidesOf } from './sides'
import { beside, bytesAt, get, SLOT_BYTES, VECTOR_BYTES } from './words'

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

function rightOf(middle: v128, east: v128): v128 {
  return v128.or(i32x4.shr_u(middle, 1), i32x4.shl(east, 31))
}

function sumOf(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c)
}

function carryOf(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c))
}

/** The two digits of each cell's sum with its left and right neighbours. */
function onesAcross(west: v128, middle: v128, east: v128): v128 {
  return sumOf(leftOf(west, middle), rightOf(middle, east), middle)
}

function twosAcross(west: v128, middle: v128, east: v128): v128 {
  return carryOf(leftOf(west, middle), rightOf(middle, east), middle)
}

/** Overwrites the rows at `next`, and gives the sides on which they have changed. */
export function stepCells(tile: usize, rows: usize, next: usize): i32 {
  if (get(VOID, IS_CONWAY)) return inline.always(stepBy(true, tile, rows, next))
  return inline.always(stepBy(false, tile, rows, next))
}

function stepBy(isConway: bool, tile: usize, rows: usize, next: usize): i32 {
  const westRows = beside(tile, 3) + rows
  const ownRows = tile + rows
  const eastRows = beside(tile, 5) + rows
  const top = load<i32>(next)
  const bottom = load<i32>(next, 124)

  let west = rowsAbove(tile, 3, rows)
  let middle = rowsAbove(tile, 4, rows)
  let east = rowsAbove(tile, 5, rows)
  let onesAbove = onesAcross(west, middle, east)
  let twosAbove = twosAcross(west, middle, east)
  west = v128.load(westRows)
  middle = v128.load(ownRows)
  east = v128.load(eastRows)
  let ones = onesAcross(west, middle, east)
  let twos = twosAcross(west, middle, east)
  let changes = i32x4.splat(0)
  for (let at: usize = 0; at < SLOT_BYTES; at += VECTOR_BYTES) {
    const alive = middle
    if (at < SLOT_BYTES - VECTOR_BYTES) {
      west = v128.load(westRows + at, VECTOR_BYTES)
      middle = v128.load(ownRows + at, VECTOR_BYTES)
      east = v128.load(eastRows + at, VECTOR_BYTES)
    } else {
      west = rowsBelow(tile, 3, rows)
      middle = rowsBelow(tile, 4, rows)
      east = rowsBelow(tile, 5, rows)
    }
    const onesBelow = onesAcross(west, middle, east)
    const twosBelow = twosAcross(west, middle, east)
    const one = sumOf(onesAbove, ones, onesBelow)
    const carried = carryOf(onesAbove, ones, onesBelow)
    const two = sumOf(twosAbove, twos, twosBelow)
    const four = carryOf(twosAbove, twos, twosBelow)
    const fresh = isConway ? byConway(alive, one, carried, two, four) : byCases(alive, one, carried, two, four)
    changes = v128.or(changes, v128.xor(fresh, v128.load(next + at)))
    v128.store(next + at, fresh)
    onesAbove = ones
    twosAbove = twos
    ones = onesBelow
    twos = twosBelow
  }
  return sidesOf(top ^ load<i32>(next), changes, bottom ^ load<i32>(next, 124))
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

export function clipCells(next: usize, clip: i32): void {
  for (let at: usize = 0; at < SLOT_BYTES; at += 4) {
    if (clip & ONLY_FIRST_COLUMN) store<i32>(next + at, load<i32>(next + at) & 1)
    if (clip & ONLY_FIRST_ROW && at > 0) store<i32>(next + at, 0)
  }
}
