// Steps one patch by a flat look-up, as `TiledWorld` does with `FlatLookUp.next`.
import { OCCUPIED, TOUCHED, WINDOW_SIDE } from '../../../world/tiled/patch-layout'
import { IS_UNKNOWN, RESULTS, SCRATCH, TALLY } from '../flat-layout'

/** A word for each row, with a bit for each cell that must be computed. */
const DUE = SCRATCH
/** For each cell that changes: its result times 1024, plus 32 y + x. */
const CHANGES = DUE + 128

/** Gives a bit for each column in which a cell has changed. */
export function step(hasCorners: bool, width: i32, height: i32): i32 {
  const rows = findDueCells(hasCorners, width) & (-1 >>> (32 - height))
  const end = hasCorners ? inline.always(findChanges(true, rows)) : inline.always(findChanges(false, rows))
  store<bool>(IS_UNKNOWN, end < 0)
  return commit(end)
}

/** Fills DUE from what was touched, and gives a bit for each row that has any. */
function findDueCells(hasCorners: bool, width: i32): i32 {
  const corners = i32x4.splat(hasCorners ? -1 : 0)
  const inside = i32x4.splat(-1 >>> (32 - width))
  let idle = 0
  for (let at = 0; at < 128; at += 16) {
    const upright = v128.or(v128.load(at, TOUCHED), v128.load(at, TOUCHED + 8))
    const sideways = v128.or(v128.load(at, TOUCHED + 4), v128.and(upright, corners))
    const beside = v128.or(i32x4.shl(sideways, 1), i32x4.shr_u(sideways, 1))
    const due = v128.and(v128.or(v128.or(upright, sideways), beside), inside)
    v128.store(at, due, DUE)
    v128.store(at, i32x4.splat(0), TOUCHED)
    idle = (idle >>> 4) | (i32x4.bitmask(i32x4.eq(due, i32x4.splat(0))) << 28)
  }
  store<i64>(TOUCHED + 128, 0)
  return ~idle
}

/** Fills CHANGES and gives its length in bytes, or -1 if a case is unknown. */
function findChanges(hasCorners: bool, rows: i32): i32 {
  let end = 0
  for (; rows; rows &= rows - 1) {
    const y = ctz(rows)
    let due = load<i32>(4 * y, DUE)
    do {
      const x = ctz(due)
      const corner = y * WINDOW_SIDE + x
      const result = (load<u8>(hasCorners ? placeOfNine(corner) : placeOfFive(corner), RESULTS) as i32) - 1
      if (result < 0) return -1
      // Written whatever the result, because a branch here could not be predicted.
      store<u16>(end, (result << 10) | (y << 5) | x, CHANGES)
      end += 2 * ((result !== load<u8>(corner, WINDOW_SIDE + 1)) as i32)
    } while ((due &= due - 1))
  }
  return end
}

function placeOfFive(corner: i32): i32 {
  const across = load<u32>(corner, WINDOW_SIDE)
  const three = ((across | (across >> 4)) & 0xff) | ((across >> 8) & 0xf00)
  return ((load<u8>(corner, 1) as i32) << 16) | ((load<u8>(corner, 2 * WINDOW_SIDE + 1) as i32) << 12) | three
}

function placeOfNine(corner: i32): i32 {
  return (threeAt(corner) << 12) | (threeAt(corner + WINDOW_SIDE) << 6) | threeAt(corner + 2 * WINDOW_SIDE)
}

/** The multiplication brings three bytes together as fields of 2 bits. */
function threeAt(at: i32): i32 {
  return (((load<u32>(at) & 0x030303) * 0x1041) >> 12) & 63
}

function commit(end: i32): i32 {
  for (let at = 0; at < 64; at += 16) v128.store(at, i32x4.splat(0), TALLY)
  let columns = 0
  for (let at = 0; at < end; at += 2) {
    const change: i32 = load<u16>(at, CHANGES)
    const y = (change >> 5) & 31
    const bit = 1 << change
    const state = change >> 10
    const corner = y * WINDOW_SIDE + (change & 31)
    const before: i32 = load<u8>(corner, WINDOW_SIDE + 1)
    store<u8>(corner, state, WINDOW_SIDE + 1)
    store<i32>(4 * y, load<i32>(4 * y, TOUCHED + 4) | bit, TOUCHED + 4)
    store<i32>(4 * y, load<i32>(4 * y, OCCUPIED) ^ select(0, bit, before * state), OCCUPIED)
    store<i32>(4 * before, load<i32>(4 * before, TALLY) - 1, TALLY)
    store<i32>(4 * state, load<i32>(4 * state, TALLY) + 1, TALLY)
    columns |= bit
  }
  return columns
}
