// Picks channels as `Random.below` would. Its numbers are drawn in batches, so that picks can be foreseen.
import { RANDOM } from '../layout'

export const BATCH = 512
/** How many picks ahead the list is fetched into the cache. */
const AHEAD = 10
const DRAWN = memory.data(4 * (BATCH + AHEAD))

export function drawBatch(count: i32): void {
  let a = load<u32>(RANDOM)
  let b = load<u32>(RANDOM + 4)
  let c = load<u32>(RANDOM + 8)
  let counter = load<u32>(RANDOM + 12)
  for (let i = 0; i < count; i++) {
    const result = a + b + counter++
    a = b ^ (b >>> 9)
    b = c + (c << 3)
    c = rotl(c, 21) + result
    store<u32>(4 * i, result, DRAWN)
  }
  v128.store(RANDOM, i32x4(a, b, c, counter))
}

/** The place in the list that the batch's ith number picks. */
export function pickOf(i: i32, first: i32, end: i32): i32 {
  let product = inline.always(productOf(i, first, end))
  // `Random.below` multiplies floats, which round to 53 bits. That matters only just short of a whole number.
  if (u32(product) >= 0xffffff00) product += u64(1024) >> clz(product)
  return first + 4 * i32(product >> 32)
}

/** Loads a later pick. The list's length will differ a little by then, but seldom by a line of the cache. */
export function fetchAhead(i: i32, first: i32, end: i32): i32 {
  return load<i32>(first + 4 * i32(inline.always(productOf(i + AHEAD, first, end)) >> 32))
}

function productOf(i: i32, first: i32, end: i32): u64 {
  return u64(load<u32>(4 * i, DRAWN)) * u64(u32(end - first) >> 2)
}
