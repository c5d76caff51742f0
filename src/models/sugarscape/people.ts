import type { Random } from '../../world/random'

/** The agents' traits, each an array with an entry for every cell. Those of an empty cell are zero. */
export class People {
  readonly wealth: Int32Array
  /** The sugar that an agent was born with. */
  readonly endowment: Uint8Array
  readonly metabolism: Uint8Array
  readonly vision: Uint8Array
  readonly age: Uint8Array
  readonly lifespan: Uint8Array
  readonly isMale: Uint8Array
  readonly fertileFrom: Uint8Array
  readonly fertileTo: Uint8Array
  /** The traits of a byte are parts of one array, this far apart, since a move through eight arrays is slow. */
  private readonly bytes: Uint8Array
  private readonly stride: number
  private readonly small: Uint8Array[]

  constructor(size: number) {
    this.wealth = new Int32Array(size)
    // A stride of a power of two would have them all compete for one place in the cache.
    this.stride = size + 64
    this.bytes = new Uint8Array(8 * this.stride)
    this.small = Array.from({ length: 8 }, (_, i) => this.bytes.subarray(i * this.stride, i * this.stride + size))
    ;[this.endowment, this.metabolism, this.vision, this.age] = this.small
    ;[this.lifespan, this.isMale, this.fertileFrom, this.fertileTo] = this.small.slice(4)
  }

  get traits(): (Int32Array | Uint8Array)[] {
    return [this.wealth, ...this.small]
  }

  /** What is not inherited is drawn afresh. */
  bear(cell: number, sugar: number, metabolism: number, vision: number, random: Random): void {
    this.wealth[cell] = this.endowment[cell] = sugar
    this.metabolism[cell] = metabolism
    this.vision[cell] = vision
    this.age[cell] = 0
    this.lifespan[cell] = random.between(60, 100)
    this.isMale[cell] = random.below(2)
    this.fertileFrom[cell] = random.between(12, 15)
    this.fertileTo[cell] = this.isMale[cell] ? random.between(50, 60) : random.between(40, 50)
  }

  isFertile(cell: number): boolean {
    const age = this.age[cell]
    return age >= this.fertileFrom[cell] && age <= this.fertileTo[cell] && this.wealth[cell] >= this.endowment[cell]
  }

  /** Takes from a parent what it gives to a child. */
  endow(cell: number): number {
    const share = this.endowment[cell] >> 1
    this.wealth[cell] -= share
    return share
  }

  move(from: number, to: number): void {
    this.wealth[to] = this.wealth[from]
    this.wealth[from] = 0
    const { bytes, stride } = this
    for (let first = 0; first < bytes.length; first += stride) {
      bytes[first + to] = bytes[first + from]
      bytes[first + from] = 0
    }
  }

  forget(cell: number): void {
    this.wealth[cell] = 0
    for (let at = cell; at < this.bytes.length; at += this.stride) this.bytes[at] = 0
  }
}
