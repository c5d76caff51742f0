import { scramble } from './hash'

/**
 * Seeded randomness, by the sfc32 algorithm: integers only, so every browser draws the same numbers.
 * Stored rooms replay through it, so no number that it gives may change.
 */
export class Random {
  /** In an array, because a field of 32 bits would be kept as a float. */
  private readonly state = new Int32Array(4)

  constructor(seed: number) {
    const a = scramble(seed + 1)
    const b = scramble(a + 1)
    this.state.set([a, b, scramble(b + 1), 1])
  }

  uint32(): number {
    const { state } = this
    const b = state[1]
    const c = state[2]
    const result = (state[0] + b + state[3]++) | 0
    state[0] = b ^ (b >>> 9)
    state[1] = c + (c << 3)
    state[2] = ((c << 21) | (c >>> 11)) + result
    return result >>> 0
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return (this.uint32() * 2 ** -32 * limit) >>> 0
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
    return this.state.slice()
  }

  load(saved: Int32Array): void {
    this.state.set(saved)
  }
}
