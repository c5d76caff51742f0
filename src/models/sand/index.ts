import { denseModel, DenseWorld } from '../../world/dense/dense-world'
import { BOUNDED_EDGES, NOWHERE } from '../../world/grid'
import { flag } from '../../world/parameter'

const [EMPTY, METAL, SAND, WATER] = [0, 1, 2, 3]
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

export const sand = denseModel(SandWorld, {
  name: 'sand',
  revision: 1,
  parameters: { slide: flag(false) },
  speed: 60,
  space: { edges: BOUNDED_EDGES, width: 96, height: 72 },
  states: () => [
    { name: 'empty' },
    { name: 'metal', colour: 0x7b7f8c },
    { name: 'sand', colour: 0xe3b04b },
    { name: 'water', colour: 0x3d9bf5 },
  ],
  mix: () => [SAND, SAND, SAND, SAND, WATER, WATER, WATER, WATER, METAL],
  // Things fall the same way in either.
  inNeighborhood: (parameters) => parameters,
})
