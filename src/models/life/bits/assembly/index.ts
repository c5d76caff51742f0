// The SIMD kernel, in AssemblyScript. It does what `../plain-kernel.ts` does, to the same heap.
import {
  AGE_DIGITS,
  CLIP,
  FIRST_FREE,
  GAIN,
  MISSING,
  NEEDS_COLOURS,
  NEXT_REQUEST,
  POPULATION,
  REQUEST,
  ROWS,
  SLOT,
  STEPPED,
  UNLIKE,
  UNSETTLED,
  VOID,
} from '../layout'
import { stepAges } from './ages'
import { clipCells, stepCells } from './cells'
import { colourBirths } from './colours'
import { changedSides } from './sides'
import { bytesAt, get, set, SLOT_BYTES } from './words'

// Tables that reached the tiles would damage them, so such a kernel refuses to start.
if (__data_end > bytesAt(FIRST_FREE)) unreachable()

/** Flags are read in groups of 64, and no tile lies before this one. That of VOID is thus never read. */
const FIRST_GROUP: usize = (FIRST_FREE / SLOT) & ~63

/** See `Kernel`. */
export function step(phase: i32, due: usize, nextDue: usize, slots: usize): i32 {
  let requests = VOID
  // Generations cross the heap in opposite directions, so that each starts with what is still in the cache.
  for (let done = FIRST_GROUP; done < slots; done += 64) {
    const first = phase ? ((slots - 1) & ~63) + FIRST_GROUP - done : done
    let flags = takeFlags(due + first)
    set(VOID, STEPPED, get(VOID, STEPPED) + (popcnt(flags) as i32))
    for (; flags; flags &= flags - 1) {
      const tile = (first + (ctz(flags) as usize)) * SLOT_BYTES
      const sides = inline.always(stepTile(tile, phase))
      stir(tile, sides, nextDue)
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
  return (
    takeSixteen(first) |
    (takeSixteen(first + 16) << 16) |
    (takeSixteen(first + 32) << 32) |
    (takeSixteen(first + 48) << 48)
  )
}

function takeSixteen(first: usize): u64 {
  const flags = i8x16.bitmask(i16x8.shl(v128.load(first), 7))
  v128.store(first, i32x4.splat(0))
  return flags as u32 as u64
}

function stepTile(tile: usize, phase: i32): i32 {
  const rows = bytesAt(ROWS + phase * SLOT)
  const nextRows = bytesAt(ROWS + (phase ^ 1) * SLOT)
  inline.always(stepCells(tile, rows, tile + nextRows))
  if (get(tile, CLIP)) clipCells(tile + nextRows, get(tile, CLIP))
  let sides = get(VOID, AGE_DIGITS) ? stepAges(tile, rows, nextRows) : 0
  sides |= changedSides()
  if (get(tile, UNLIKE)) sides |= colourBirths(tile, rows, tile + nextRows)
  sides |= get(tile, UNSETTLED)
  set(tile, UNSETTLED, 0)
  recount(tile, tile + nextRows, POPULATION + (phase ^ 1))
  return sides
}

function countFour(at: usize): i64 {
  return popcnt(load<i64>(at)) + popcnt(load<i64>(at, 8)) + popcnt(load<i64>(at, 16)) + popcnt(load<i64>(at, 24))
}

function recount(tile: usize, next: usize, count: i32): void {
  const population = (countFour(next) + countFour(next + 32) + countFour(next + 64) + countFour(next + 96)) as i32
  set(VOID, GAIN, get(VOID, GAIN) + population - get(tile, count))
  set(tile, count, population)
}

function stir(tile: usize, sides: i32, nextDue: usize): void {
  store<u8>(nextDue + tile / SLOT_BYTES, load<u8>(nextDue + tile / SLOT_BYTES) | ((sides >> 4) & 1))
  stirFour(v128.load(tile), i32x4.splat(sides), nextDue)
  stirFour(v128.load(tile, 20), i32x4.splat(sides >> 5), nextDue)
}

/** A side that is not stirred sets the flag of VOID, since a branch here could not be predicted. */
function stirFour(tiles: v128, sides: v128, nextDue: usize): void {
  const bits = i32x4(1, 2, 4, 8)
  const slots = v128.and(i32x4.shr_u(tiles, 5), i32x4.eq(v128.and(sides, bits), bits))
  store<u8>(nextDue + i32x4.extract_lane(slots, 0), 1)
  store<u8>(nextDue + i32x4.extract_lane(slots, 1), 1)
  store<u8>(nextDue + i32x4.extract_lane(slots, 2), 1)
  store<u8>(nextDue + i32x4.extract_lane(slots, 3), 1)
}
