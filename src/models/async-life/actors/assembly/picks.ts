// Picks channels as `Random.below` would. They lie all over a long list, so they are fetched into the cache in batches.
import { RANDOM } from '../layout'

export const BATCH = 64
const DRAWN = memory.data(4 * BATCH)
/** Keeps the compilers from dropping loads whose only purpose is to fill the cache. */
const SINK = memory.data(4)

export function drawBatch(count: i32, first: i32, end: i32): void {
  let fetched = 0
  const total = u64(u32(end - first) >> 2)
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
    fetched ^= load<i32>(first + 4 * i32((u64(result) * total) >> 32))
  }
  v128.store(RANDOM, i32x4(a, b, c, counter))

  // The list's length will differ a little by the time of each pick, which will mostly be in the same line of the cache.
  store<i32>(SINK, fetched)
}

/** The place in the list that the batch's ith number picks. */
export function pickOf(i: i32, first: i32, end: i32): i32 {
  let product = u64(load<u32>(4 * i, DRAWN)) * u64(u32(end - first) >> 2)
  // `Random.below` multiplies floats, which round to 53 bits. That matters only just short of a whole number.
  if (u32(product) >= 0xffffff00) product += u64(1024) >> clz(product)
  return first + 4 * i32(product >> 32)
}
