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
  private readonly small: Uint8Array[]

  constructor(size: number) {
    this.wealth = new Int32Array(size)
    this.small = Array.from({ length: 8 }, () => new Uint8Array(size))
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

  move(from: number, to: number): void {
    this.wealth[to] = this.wealth[from]
    this.wealth[from] = 0
    for (let i = 0; i < this.small.length; i++) {
      const trait = this.small[i]
      trait[to] = trait[from]
      trait[from] = 0
    }
  }

  forget(cell: number): void {
    this.wealth[cell] = 0
    for (const trait of this.small) trait[cell] = 0
  }
}
