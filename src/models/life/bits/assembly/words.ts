// The heap's addresses count words, and WebAssembly's count bytes.

export const VECTOR_BYTES: usize = 16
export const SLOT_BYTES: usize = 128
export const LAST_VECTOR = SLOT_BYTES - VECTOR_BYTES

export function bytesAt(address: i32): usize {
  return (address as usize) << 2
}

/** A word of the tile that starts at a byte, or with VOID of the heap. */
export function get(tile: usize, field: i32): i32 {
  return load<i32>(tile + bytesAt(field))
}

export function set(tile: usize, field: i32, value: i32): void {
  store<i32>(tile + bytesAt(field), value)
}

export function beside(tile: usize, side: i32): usize {
  return bytesAt(get(tile, side))
}
