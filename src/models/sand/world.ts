import { denseMaker, DenseWorld } from '../../world/dense/dense-world'
import { NOWHERE } from '../../world/grid'
import { EMPTY, SAND, WATER } from '.'

const [EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST] = [2, 3, 4, 5, 6]
const FLOWS = [SOUTH, WEST, EAST]

/** Feinberg's falling sand: a generation picks as many cells as there are, at random, and moves each at once. */
class SandWorld extends DenseWorld {
  protected advance(): void {
    const { states, lattice, random } = this
    const slides = this.setup.parameters.slide
    for (let picks = states.length; picks > 0; picks--) {
      const cell = random.below(states.length)
      if (states[cell] === WATER) this.sink(cell, FLOWS[random.below(3)])
      else if (states[cell] === SAND && !this.sink(cell, SOUTH) && slides) {
        const diagonal = random.below(2) ? SOUTH_EAST : SOUTH_WEST
        // A mirror is a wall too, and must not turn a slide into a step along the floor.
        const isReflected = lattice.beside(cell, diagonal - 1) === cell || lattice.beside(cell, diagonal + 1) === cell
        if (!isReflected) this.sink(cell, diagonal)
      }
    }
  }

  /** Swaps a cell with its neighbour if that is lighter, and gives whether it was. */
  private sink(cell: number, direction: number): boolean {
    const { states } = this
    const to = this.lattice.beside(cell, direction)
    if (to === NOWHERE) return false
    const there = states[to]
    if (there !== EMPTY && !(there === WATER && states[cell] === SAND)) return false
    states[to] = states[cell]
    states[cell] = there
    return true
  }
}

export const makerOf = denseMaker(SandWorld)
