/** A slot with a bit for each cell of a tile that has changed. */
export const CHANGED = memory.data(128, 16)

/** The sides that can see the cells in CHANGED. */
export function changedSides(): i32 {
  const any = v128.or(v128.or(twoAt(0), twoAt(32)), v128.or(twoAt(64), twoAt(96)))
  const half = i64x2.extract_lane(any, 0) | i64x2.extract_lane(any, 1)
  const middle = (half | (half >>> 32)) as u32
  return columnsOf(load<u32>(CHANGED)) | (columnsOf(middle) << 3) | (columnsOf(load<u32>(CHANGED + 124)) << 6)
}

function twoAt(at: usize): v128 {
  return v128.or(v128.load(CHANGED + at), v128.load(CHANGED + at + 16))
}

function columnsOf(cells: u32): i32 {
  return (cells & 1) | (((cells !== 0) as u32) << 1) | ((cells >> 31) << 2)
}
