import { denseMaker, DenseWorld } from '../../world/dense/dense-world'
import { strideOf } from '../../world/dense/lattice'

const [OPEN, FILLED] = [1, 2]

class PercolationWorld extends DenseWorld {
  private readonly before = new Uint8Array(this.lattice.size)

  protected advance(): void {
    const { states, before, lattice } = this
    const stride = strideOf(this.setup.parameters.neighborhood)
    before.set(states)
    for (let cell = 0; cell < states.length; cell++) {
      if (before[cell] === OPEN && lattice.neighboursWith(before, FILLED, cell, stride) > 0) states[cell] = FILLED
    }
  }
}

export const makerOf = denseMaker(PercolationWorld)
