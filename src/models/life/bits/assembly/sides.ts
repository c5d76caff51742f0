import { SLOT_BYTES, VECTOR_BYTES } from './words'

/** The sides that can see some cells of a tile, given as those in its first row, in any vector, and in its last row. */
export function sidesOf(top: u32, any: v128, bottom: u32): i32 {
  const half = i64x2.extract_lane(any, 0) | i64x2.extract_lane(any, 1)
  return columnsOf(top) | (columnsOf((half | (half >>> 32)) as u32) << 3) | (columnsOf(bottom) << 6)
}

function columnsOf(cells: u32): i32 {
  return (cells & 1) | (((cells !== 0) as u32) << 1) | ((cells >> 31) << 2)
}

/** The sides that can see the cells of a slot. */
export function sidesOfSlot(slot: usize): i32 {
  let any = i32x4.splat(0)
  for (let at: usize = 0; at < SLOT_BYTES; at += VECTOR_BYTES) any = v128.or(any, v128.load(slot + at))
  return sidesOf(load<u32>(slot), any, load<u32>(slot, 124))
}
