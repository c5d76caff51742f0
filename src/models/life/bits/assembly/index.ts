// The SIMD kernel, in AssemblyScript. It does what `../plain-kernel.ts` does, to the same heap.
import {
  AGE_DIGITS,
  CLIP,
  FIRST_FREE,
  MISSING,
  NEEDS_COLOURS,
  NEXT_REQUEST,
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
import { colourBirths, finishColouring } from './colours'
import { stir } from './sides'
import { bytesAt, get, set, SLOT_BYTES } from './words'

// Tables that reached the tiles would damage them, so such a kernel refuses to start.
if (__data_end > bytesAt(FIRST_FREE)) unreachable()

/** Flags are read in groups of 64, and no tile lies before this one. That of VOID is thus never read. */
const FIRST_GROUP: usize = (FIRST_FREE / SLOT) & ~63

/** See `Kernel`. */
export function step(phase: i32, due: usize, nextDue: usize, marks: usize, slots: usize): i32 {
  const rows = bytesAt(ROWS + phase * SLOT)
  const nextRows = bytesAt(ROWS + (phase ^ 1) * SLOT)
  let requests = VOID
  // Generations cross the heap in opposite directions, so that each starts with what is still in the cache.
  for (let done = FIRST_GROUP; done < slots; done += 64) {
    const first = phase ? ((slots - 1) & ~63) + FIRST_GROUP - done : done
    let flags = takeFlags(due + first)
    store<u64>(marks + first / 8, load<u64>(marks + first / 8) | flags)
    set(VOID, STEPPED, get(VOID, STEPPED) + (popcnt(flags) as i32))
    for (; flags; flags &= flags - 1) {
      const tile = (first + (ctz(flags) as usize)) * SLOT_BYTES
      const sides = inline.always(stepTile(tile, rows, nextRows, nextDue))
      stir(tile, sides, nextDue)
      if (!(sides & (get(tile, MISSING) | NEEDS_COLOURS))) continue
      set(tile, REQUEST, sides)
      set(tile, NEXT_REQUEST, requests)
      requests = (tile >> 2) as i32
    }
  }
  finishColouring(nextDue)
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

function stepTile(tile: usize, rows: usize, nextRows: usize, nextDue: usize): i32 {
  let sides = inline.always(stepCells(tile, rows, tile + nextRows))
  if (get(tile, CLIP)) clipCells(tile + nextRows, get(tile, CLIP))
  if (get(VOID, AGE_DIGITS)) sides = stepAges(tile, rows, nextRows)
  sides |= get(tile, UNSETTLED)
  if (get(tile, UNLIKE)) sides |= colourBirths(tile, rows, tile + nextRows, sides, nextDue)
  set(tile, UNSETTLED, 0)
  return sides
}
