import { scramble } from './hash'

/**
 * Seeded randomness, by the sfc32 algorithm: integers only, so every browser draws the same numbers.
 * Stored rooms replay through it, so nothing here may change.
 */
export class Random {
  private a: number
  private b: number
  private c: number
  private counter = 1

  constructor(seed: number) {
    this.a = scramble(seed + 1)
    this.b = scramble(this.a + 1)
    this.c = scramble(this.b + 1)
  }

  uint32(): number {
    const result = (this.a + this.b + this.counter) | 0
    this.counter = (this.counter + 1) | 0
    this.a = this.b ^ (this.b >>> 9)
    this.b = (this.c + (this.c << 3)) | 0
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0
    return result >>> 0
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return Math.floor((this.uint32() / 2 ** 32) * limit)
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1)
  }

  chance(probability: number): boolean {
    return this.uint32() < probability * 2 ** 32
  }

  /** Puts the first `count` items in a random order. */
  shuffle(items: Int32Array | Uint8Array, count = items.length): void {
    for (let i = count - 1; i > 0; i--) {
      const other = this.below(i + 1)
      const item = items[i]
      items[i] = items[other]
      items[other] = item
    }
  }

  save(): Int32Array {
    return Int32Array.of(this.a, this.b, this.c, this.counter)
  }

  load([a, b, c, counter]: Int32Array): void {
    Object.assign(this, { a, b, c, counter })
  }
}
