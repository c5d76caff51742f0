import type { Rgb } from '../../world/colour'
import { denseMaker, DenseWorld, type Values } from '../../world/dense/dense-world'
import { strideOf } from '../../world/dense/lattice'
import { NOWHERE } from '../../world/grid'
import { WATER, FISH, SHARK, LONGEST_TIME } from '.'

/** Dewdney's Wa-Tor: all fish act, then all sharks, each kind in a random order. */
class WatorWorld extends DenseWorld {
  /** Generations since birth or breeding, and since a shark last ate. */
  private readonly ages = new Uint16Array(this.lattice.size)
  private readonly hungers = new Uint16Array(this.lattice.size)
  private readonly turns = new Int32Array(this.lattice.size)

  protected override traits(): Values[] {
    return [this.ages, this.hungers]
  }

  protected override settle(cell: number, _colour: Rgb, before: number): void {
    const state = this.states[cell]
    if (state === before) return
    this.ages[cell] = state === WATER ? 0 : this.chanceFor(cell).below(this.breedingAge(state))
    this.hungers[cell] = 0
  }

  protected advance(): void {
    const { ages, hungers } = this
    const stride = strideOf(this.setup.parameters.neighborhood)
    const starve = this.number('starve')
    for (const kind of [FISH, SHARK]) {
      const breedingAge = this.breedingAge(kind)
      const turns = this.shuffled(kind)
      for (let i = 0; i < turns.length; i++) {
        const cell = turns[i]
        ages[cell] = Math.min(ages[cell] + 1, LONGEST_TIME)
        const prey = kind === SHARK ? this.anyNeighbour(cell, FISH, stride) : NOWHERE
        if (kind === SHARK) hungers[cell] = prey === NOWHERE ? hungers[cell] + 1 : 0
        if (hungers[cell] >= starve) this.set(cell, WATER, 0, 0)
        else this.move(cell, prey === NOWHERE ? this.anyNeighbour(cell, WATER, stride) : prey, breedingAge)
      }
    }
  }

  private breedingAge(kind: number): number {
    return this.number(kind === FISH ? 'fishBreed' : 'sharkBreed')
  }

  private shuffled(kind: number): Int32Array {
    const turns = this.lattice.cellsWith(this.states, kind, this.turns)
    this.random.shuffle(turns)
    return turns
  }

  private anyNeighbour(cell: number, state: number, stride: number): number {
    const count = this.lattice.neighboursWith(this.states, state, cell, stride)
    return count ? this.lattice.found[this.random.below(count)] : NOWHERE
  }

  /** Only an animal that moves can breed. */
  private move(from: number, to: number, breedingAge: number): void {
    if (to === NOWHERE) return
    const kind = this.states[from]
    const breeds = this.ages[from] >= breedingAge
    this.set(to, kind, breeds ? 0 : this.ages[from], this.hungers[from])
    this.set(from, breeds ? kind : WATER, 0, 0)
  }

  private set(cell: number, state: number, age: number, hunger: number): void {
    this.states[cell] = state
    this.ages[cell] = age
    this.hungers[cell] = hunger
  }
}

export const makerOf = denseMaker(WatorWorld)
