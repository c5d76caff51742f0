// The parts of the minds come and go as arrays of a byte a cell, in the room that the channels use meanwhile.
import { ALIVE, AWAITED, MINDS, ON_EDGE, TRUTH } from '../layout'

/** The arrays are `stride` apart: what is heard, who is alive, what is awaited, the truth, and the lattice's margins. */
export function packMinds(size: i32, arrays: i32, stride: i32): void {
  for (let cell = 0; cell < size; cell += 4) {
    const at = arrays + cell
    const isOnEdge = i32x4.eq(fourAt(at + 4 * stride), i32x4.splat(0))
    const flags = v128.or(i32x4.shl(fourAt(at + stride), ALIVE), v128.and(isOnEdge, i32x4.splat(1 << ON_EDGE)))
    const messages = v128.or(i32x4.shl(fourAt(at + 2 * stride), AWAITED), i32x4.shl(fourAt(at + 3 * stride), TRUTH))
    v128.store(4 * cell, v128.or(v128.or(fourAt(at), flags), messages), MINDS)
  }
}

/** Gives back the first three. */
export function unpackMinds(size: i32, arrays: i32, stride: i32): void {
  for (let cell = 0; cell < size; cell += 4) {
    const minds = v128.load(4 * cell, MINDS)
    const parts = i8x16.shuffle(minds, minds, 0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15)
    store<i32>(arrays + cell, i32x4.extract_lane(parts, 0))
    store<i32>(arrays + cell + stride, i32x4.extract_lane(parts, 1) & 0x01010101)
    store<i32>(arrays + cell + 2 * stride, i32x4.extract_lane(parts, 2))
  }
}

function fourAt(at: i32): v128 {
  return i32x4.extend_low_i16x8_u(v128.load8x8_u(at))
}
