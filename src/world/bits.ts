// Words as rows of 32 cells, in which bit x is the cell x from the left.

/** The word whose bits are set from `from` up to, but not including, `to`. */
export function bitSpan(from: number, to: number): number {
  const start = Math.max(from, 0)
  const end = Math.min(to, 32)
  return end <= start ? 0 : (-1 >>> (32 - (end - start))) << start
}

export const lowestBit = (word: number): number => 31 - Math.clz32(word & ~(word - 1))
export const highestBit = (word: number): number => 31 - Math.clz32(word)

export function countBits(word: number): number {
  word -= (word >>> 1) & 0x55555555
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333)
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}
