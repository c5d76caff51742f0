// Which of the nine tiles around a change can see it, and how they are woken.
import { OWN_SIDE } from '../layout'
import { SLOT_BYTES } from './words'

/** For each set of lanes in `sidesOf`, the sides in the west column. */
const WEST_SIDES = memory.data(16)
/** For each set of lanes, a vector that has those full. */
const LANES = memory.data(16 * 16, 16)

for (let lanes = 0; lanes < 16; lanes++) {
  store<u8>(lanes, (lanes & 1) | ((lanes & 2) << 2) | ((lanes & 8) << 3), WEST_SIDES)
  for (let lane = 0; lane < 4; lane++) store<i32>(16 * lanes + 4 * lane, -((lanes >> lane) & 1), LANES)
}

/** Takes the changed cells of a tile's first vector, of all its vectors together, and of its last. */
export function sidesOf(first: v128, all: v128, last: v128): i32 {
  const halves = v128.or(all, v128.shuffle<i32>(all, all, 2, 3, 0, 1))
  const anyRow = v128.or(halves, v128.shuffle<i32>(halves, halves, 1, 0, 3, 2))
  const rows = v128.shuffle<i32>(v128.shuffle<i32>(first, anyRow, 0, 5, 6, 7), last, 0, 1, 2, 7)
  const west = westSides(i32x4.shl(rows, 31))
  const middle = westSides(i32x4.ne(rows, i32x4.splat(0)))
  return west + 2 * (middle + 2 * westSides(rows))
}

function westSides(signs: v128): i32 {
  return load<u8>(i32x4.bitmask(signs), WEST_SIDES)
}

/** A side that is not stirred sets the flag of VOID, since a branch here could not be predicted. */
export function stir(tile: usize, sides: i32, nextDue: usize): void {
  store<u8>(nextDue + select<usize>(tile / SLOT_BYTES, 0, sides & OWN_SIDE), 1)
  stirFour(v128.load(tile), sides & 15, nextDue)
  stirFour(v128.load(tile, 20), (sides >> 5) & 15, nextDue)
}

function stirFour(tiles: v128, lanes: i32, nextDue: usize): void {
  const slots = v128.and(i32x4.shr_u(tiles, 5), v128.load(16 * lanes, LANES))
  const flags = i32x4.add(slots, i32x4.splat(nextDue as i32))
  store<u8>(i32x4.extract_lane(flags, 0), 1)
  store<u8>(i32x4.extract_lane(flags, 1), 1)
  store<u8>(i32x4.extract_lane(flags, 2), 1)
  store<u8>(i32x4.extract_lane(flags, 3), 1)
}
