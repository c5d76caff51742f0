import { denseMaker, DenseWorld } from '../../world/dense/dense-world'
import { strideOf } from '../../world/dense/lattice'

const [EMPTY, A, B] = [0, 1, 2]

/** Schelling's model: whoever has too few neighbours of their own group moves to any empty cell. */
class SegregationWorld extends DenseWorld {
  private readonly movers = new Int32Array(this.lattice.size)
  private readonly vacancies = new Int32Array(this.lattice.size)
  /** The neighbours of the cell that `isContent` last judged. */
  private same = 0
  private occupied = 0

  protected advance(): void {
    const { states, movers, vacancies, random } = this
    const stride = strideOf(this.setup.parameters.neighborhood)
    const threshold = this.number('threshold')
    let [moverCount, vacancyCount] = [0, 0]
    for (let cell = 0; cell < states.length; cell++) {
      if (states[cell] === EMPTY) vacancies[vacancyCount++] = cell
      else if (!this.isContent(cell, stride, threshold)) movers[moverCount++] = cell
    }
    if (vacancyCount === 0) return

    random.shuffle(movers, moverCount)
    for (let i = 0; i < moverCount; i++) {
      const from = movers[i]
      const vacancy = random.below(vacancyCount)
      states[vacancies[vacancy]] = states[from]
      states[from] = EMPTY
      vacancies[vacancy] = from
    }
  }

  /** The groups never change in size, so the graph follows the mean share of like neighbours, and who wants to move. */
  tallies(): number[] {
    const { states } = this
    const stride = strideOf(this.setup.parameters.neighborhood)
    const threshold = this.number('threshold')
    let [shares, withNeighbours, discontented, agents] = [0, 0, 0, 0]
    for (let cell = 0; cell < states.length; cell++) {
      if (states[cell] === EMPTY) continue
      agents++
      if (!this.isContent(cell, stride, threshold)) discontented++
      if (this.occupied === 0) continue
      shares += this.same / this.occupied
      withNeighbours++
    }
    return [(100 * shares) / (withNeighbours || 1), (100 * discontented) / (agents || 1)]
  }

  private isContent(cell: number, stride: number, threshold: number): boolean {
    const { states, lattice } = this
    const counts = lattice.census(states, cell, stride)
    this.same = (counts >> (4 * states[cell])) & 15
    this.occupied = ((counts >> (4 * A)) & 15) + ((counts >> (4 * B)) & 15)
    return 100 * this.same >= threshold * this.occupied
  }
}

export const makerOf = denseMaker(SegregationWorld)
