import { denseModel, DenseWorld } from '../../world/dense/dense-world'
import { strideOf } from '../../world/dense/lattice'
import { BOUNDED_EDGES } from '../../world/grid'
import { neighborhood } from '../../world/parameter'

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

export const percolation = denseModel(PercolationWorld, {
  name: 'percolation',
  revision: 1,
  parameters: { neighborhood: neighborhood('moore') },
  speed: 20,
  space: { edges: BOUNDED_EDGES, width: 96, height: 64 },
  graph: ['open', 'filled'],
  states: () => [
    { name: 'blocked', colour: 0x45434f },
    { name: 'open', colour: 0xd8cfbb },
    { name: 'filled', colour: 0x1f8fff },
  ],
})
