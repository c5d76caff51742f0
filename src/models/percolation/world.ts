import { denseMaker, DenseWorld } from '../../world/dense/dense-world'
import { ringOf } from '../../world/dense/lattice'
import { Rings } from '../../world/dense/rings'

const [OPEN, FILLED] = [1, 2]

class PercolationWorld extends DenseWorld {
  private readonly rings = new Rings(this.lattice)

  protected advance(): void {
    const { states } = this
    const directions = ringOf(this.setup.parameters.neighborhood)
    const sources = this.rings.with(states, FILLED)
    for (let cell = 0; cell < states.length; cell++) {
      if (states[cell] === OPEN && sources[cell] & directions) states[cell] = FILLED
    }
  }
}

export const makerOf = denseMaker(PercolationWorld)
