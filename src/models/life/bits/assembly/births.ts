// The births in the tile that has just been stepped, as far as nothing has taken them on.
import { SLOT_BYTES, VECTOR_BYTES } from './words'

export const BIRTHS = memory.data(128, 16)

export function findBirths(alive: usize, next: usize): void {
  for (let at: usize = 0; at < SLOT_BYTES; at += VECTOR_BYTES) {
    v128.store(at, v128.andnot(v128.load(next + at), v128.load(alive + at)), BIRTHS)
  }
}

/** A bit for each word that has any. They are taken in one loop, since the end of one for each word could not be predicted. */
export function wordsWithBirths(): i32 {
  return ~(emptyOfSixteen(BIRTHS) | (emptyOfSixteen(BIRTHS + 64) << 16))
}

function emptyOfSixteen(at: usize): i32 {
  const low = i16x8.narrow_i32x4_s(v128.load(at), v128.load(at, 16))
  const high = i16x8.narrow_i32x4_s(v128.load(at, 32), v128.load(at, 48))
  return i8x16.bitmask(i8x16.eq(i8x16.narrow_i16x8_s(low, high), i8x16.splat(0)))
}

export function firstBirthIn(word: i32): i32 {
  return ctz(load<i32>(4 * word, BIRTHS))
}

/** Takes out the first birth of the first of these words, and gives those that still have any. */
export function takeBirth(words: i32): i32 {
  const births = load<i32>(4 * ctz(words), BIRTHS)
  store<i32>(4 * ctz(words), births & (births - 1), BIRTHS)
  return select(words, words & (words - 1), births & (births - 1))
}
