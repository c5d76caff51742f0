// The SIMD kernel, in AssemblyScript. It does what `../plain-kernel.ts` does, to the same heap.
import {
  AGE_DIGITS,
  CLIP,
  GAIN,
  MISSING,
  NEEDS_COLOURS,
  NEXT_REQUEST,
  OWN_SIDE,
  POPULATION,
  REQUEST,
  ROWS,
  SLOT,
  STEPPED,
  UNSETTLED,
  VOID,
} from '../layout'
import { stepAges } from './ages'
import { clipCells, FRESH, stepCells } from './cells'
import { colourBirths, isOneColour } from './colours'
import { bytesAt, get, set, SLOT_BYTES, VECTOR_BYTES } from './words'

/** See `Kernel`. */
export function step(phase: i32, due: usize, nextDue: usize, slots: usize): i32 {
  let requests = VOID
  store<u8>(due, 0)
  for (let first: usize = 0; first < slots; first += 64) {
    for (let flags = takeFlags(due + first); flags; flags &= flags - 1) {
      const tile = (first + (ctz(flags) as usize)) * SLOT_BYTES
      const sides = stepTile(tile, phase)
      stir(tile, sides, nextDue)
      set(VOID, STEPPED, get(VOID, STEPPED) + 1)
      if (!(sides & (get(tile, MISSING) | NEEDS_COLOURS))) continue
      set(tile, REQUEST, sides)
      set(tile, NEXT_REQUEST, requests)
      requests = (tile >> 2) as i32
    }
  }
  return requests
}

/** Clears 64 flags, and gives them as bits. */
function takeFlags(first: usize): u64 {
  let flags: u64 = 0
  for (let at: usize = 0; at < 64; at += VECTOR_BYTES) {
    flags |= (i8x16.bitmask(i16x8.shl(v128.load(first + at), 7)) as u64) << at
    v128.store(first + at, i32x4.splat(0))
  }
  return flags
}

function stepTile(tile: usize, phase: i32): i32 {
  const rows = bytesAt(ROWS + phase * SLOT)
  const nextRows = bytesAt(ROWS + (phase ^ 1) * SLOT)
  const hasAges = get(VOID, AGE_DIGITS) > 0
  let sides = get(tile, UNSETTLED)
  set(tile, UNSETTLED, 0)
  stepCells(tile, rows)
  if (get(tile, CLIP)) clipCells(get(tile, CLIP))
  if (hasAges && stepAges(tile, rows)) sides |= OWN_SIDE
  if (!isOneColour(tile)) sides |= colourBirths(tile, rows, nextRows)
  sides |= sidesThatDiffer(tile + (hasAges ? rows : nextRows))
  commit(tile, nextRows, POPULATION + (phase ^ 1))
  return sides
}

function sidesThatDiffer(earlier: usize): i32 {
  let changes = i32x4.splat(0)
  for (let at: usize = 0; at < SLOT_BYTES; at += VECTOR_BYTES) {
    changes = v128.or(changes, v128.xor(v128.load(at, FRESH), v128.load(earlier + at)))
  }
  const half = i64x2.extract_lane(changes, 0) | i64x2.extract_lane(changes, 1)
  const top = load<u32>(FRESH) ^ load<u32>(earlier)
  const bottom = load<u32>(FRESH, 124) ^ load<u32>(earlier, 124)
  return columnsOf(top) | (columnsOf((half | (half >>> 32)) as u32) << 3) | (columnsOf(bottom) << 6)
}

function columnsOf(changes: u32): i32 {
  return (changes & 1) | (((changes !== 0) as u32) << 1) | ((changes >> 31) << 2)
}

function commit(tile: usize, nextRows: usize, count: i32): void {
  let population: i64 = 0
  for (let at: usize = 0; at < SLOT_BYTES; at += VECTOR_BYTES) {
    v128.store(tile + nextRows + at, v128.load(at, FRESH))
    population += popcnt(load<i64>(at, FRESH)) + popcnt(load<i64>(at, FRESH + 8))
  }
  set(VOID, GAIN, get(VOID, GAIN) + (population as i32) - get(tile, count))
  set(tile, count, population as i32)
}

/** A side that is not stirred sets the flag of VOID, since a branch here could not be predicted. */
function stir(tile: usize, sides: i32, nextDue: usize): void {
  for (let side = 0; side < 9; side++) store<u8>(nextDue + ((get(tile, side) >> 5) & -((sides >> side) & 1)), 1)
}
