import type { Rgb } from '../../world/colour'
import { denseMaker, DenseWorld, type Values } from '../../world/dense/dense-world'
import { NOWHERE } from '../../world/grid'
import type { Random } from '../../world/random'
import { twoHills } from './landscape'
import { People } from './people'
import { PRESETS, type Preset } from './presets'

const [EMPTY, AGENT] = [0, 1]
const AXES = 2
const MOST_WEALTH = 2 ** 30

/** Epstein and Axtell's SugarScape: agents go to the most sugar that they can see, and live on it. */
class SugarWorld extends DenseWorld {
  override readonly ground = { capacity: twoHills(this.grid), sugar: twoHills(this.grid) }
  private readonly people = new People(this.lattice.size)
  private readonly listed = new Int32Array(this.lattice.size)

  private get preset(): Preset {
    return PRESETS[String(this.setup.parameters.preset)]
  }

  protected override traits(): Values[] {
    return this.people.traits
  }

  protected override settle(cell: number, _colour: Rgb, before: number): void {
    if (this.states[cell] === EMPTY) this.people.forget(cell)
    else if (before === EMPTY) this.found(cell, this.chanceFor(cell))
  }

  protected advance(): void {
    const { states, people, random } = this
    const { sugar } = this.ground
    const { renewal } = this.preset
    const turns = this.cellsIn(AGENT)
    random.shuffle(turns)
    let deaths = 0
    for (let turn = 0; turn < turns.length; turn++) {
      const from = turns[turn]
      const cell = this.bestPatch(from)
      if (cell !== from) people.move(from, cell)
      states[from] = EMPTY
      people.wealth[cell] = Math.min(people.wealth[cell] + sugar[cell] - people.metabolism[cell], MOST_WEALTH)
      sugar[cell] = 0
      if (people.wealth[cell] <= 0 || (renewal && ++people.age[cell] > people.lifespan[cell])) {
        people.forget(cell)
        deaths++
        continue
      }
      states[cell] = AGENT
      if (renewal === 'births') this.mate(cell)
    }
    if (renewal === 'newcomers') this.welcome(deaths)
    if ((this.generation + 1) % this.number('growBackInterval') === 0) this.growBack()
  }

  /** The list lasts until the next is made. */
  private cellsIn(wanted: number): Int32Array {
    return this.lattice.cellsWith(this.states, wanted, this.listed)
  }

  private found(cell: number, random: Random): void {
    const { sugar, vision } = this.preset
    this.people.bear(cell, random.between(...sugar), random.between(1, 4), random.between(1, vision), random)
  }

  /** The vacant patch in sight with the most sugar; on a tie the nearest, and then any. Others do not block the view. */
  private bestPatch(from: number): number {
    const { states, lattice, random } = this
    const { sugar } = this.ground
    const vision = this.people.vision[from]
    let best = from
    let bestDistance = 0
    let ties = 1
    for (let direction = 0; direction < 8; direction += AXES) {
      for (let distance = 1, cell = from; distance <= vision; distance++) {
        cell = lattice.beside(cell, direction)
        if (cell === NOWHERE) break
        if (states[cell] !== EMPTY) continue
        const advantage = sugar[cell] - sugar[best] || bestDistance - distance
        if (advantage < 0) continue
        ties = advantage > 0 ? 1 : ties + 1
        if (ties > 1 && random.below(ties) > 0) continue
        best = cell
        bestDistance = distance
      }
    }
    return best
  }

  private mate(cell: number): void {
    const { states, people, random } = this
    if (!people.isFertile(cell)) return
    const partners = this.neighboursIn(AGENT, cell)
    random.shuffle(partners)
    for (const partner of partners) {
      const isMatch =
        people.isFertile(cell) && people.isFertile(partner) && people.isMale[partner] !== people.isMale[cell]
      if (!isMatch) continue
      const parents = [cell, partner]
      const cradles = parents.flatMap((parent) => [...this.neighboursIn(EMPTY, parent)])
      if (cradles.length === 0) continue
      const shares = parents.map((parent) => people.endowment[parent] >> 1)
      parents.forEach((parent, i) => (people.wealth[parent] -= shares[i]))
      const cradle = cradles[random.below(cradles.length)]
      const inherit = (trait: Uint8Array): number => trait[parents[random.below(2)]]
      people.bear(cradle, shares[0] + shares[1], inherit(people.metabolism), inherit(people.vision), random)
      states[cradle] = AGENT
    }
  }

  private neighboursIn(state: number, cell: number): Int32Array {
    return this.lattice.found.slice(0, this.lattice.neighboursWith(this.states, state, cell, AXES))
  }

  private welcome(count: number): void {
    const vacancies = this.cellsIn(EMPTY)
    this.random.shuffle(vacancies)
    for (const cell of vacancies.subarray(0, count)) {
      this.states[cell] = AGENT
      this.found(cell, this.random)
    }
  }

  private growBack(): void {
    const { sugar, capacity } = this.ground
    const rate = this.number('growBackRate')
    for (let cell = 0; cell < sugar.length; cell++) {
      // No more than the room that is left, and no less than 0, by masks, because a branch could not be predicted.
      const room = capacity[cell] - sugar[cell]
      sugar[cell] += (rate + ((room - rate) & ((room - rate) >> 31))) & ~(room >> 31)
    }
  }

  tallies(): number[] {
    const { vision, metabolism, wealth } = this.people
    const agents = this.cellsIn(AGENT)
    const n = agents.length
    const ranked = new Int32Array(n)
    let [sight, appetite, sugar, spread] = [0, 0, 0, 0]
    for (let i = 0; i < n; i++) {
      sight += vision[agents[i]]
      appetite += metabolism[agents[i]]
      sugar += ranked[i] = wealth[agents[i]]
    }
    ranked.sort()
    for (let i = 0; i < n; i++) spread += (2 * i + 1 - n) * ranked[i]
    return [sight / n || 0, appetite / n || 0, (100 * spread) / (n * sugar || 1)]
  }
}

export const makerOf = denseMaker(SugarWorld)
