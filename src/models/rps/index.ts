import { countBits } from '../../world/bits'
import { denseModel, DenseWorld } from '../../world/dense/dense-world'
import { ringOf } from '../../world/dense/lattice'
import { BOUNDED_EDGES } from '../../world/grid'
import { LIMITS } from '../../world/limits'
import { distinctColour } from '../../world/look'
import { neighborhood, percent, whole } from '../../world/parameter'
import type { Parameters } from '../../world/world'

/** Each state is beaten by the next, and the last by state 0. A cell turns when enough of its neighbours beat it. */
class RockPaperScissorsWorld extends DenseWorld {
  private readonly before = new Uint8Array(this.lattice.size)

  protected advance(): void {
    const { states, before, lattice } = this
    const ring = ringOf(this.setup.parameters.neighborhood)
    const [kinds, threshold] = [this.number('states'), this.number('threshold')]
    before.set(states)
    for (let cell = 0; cell < states.length; cell++) {
      const victor = before[cell] + 1 === kinds ? 0 : before[cell] + 1
      const count = countBits(lattice.ringWith(before, victor, cell) & ring)
      if (count > 0 && 100 * count >= threshold * countBits(lattice.fullRing(cell) & ring)) states[cell] = victor
    }
  }
}

const allStates = ({ states }: Parameters): number[] => Array.from({ length: Number(states) }, (_, state) => state)

export const rps = denseModel(RockPaperScissorsWorld, {
  name: 'rps',
  revision: 1,
  parameters: { states: whole(3, 2, LIMITS.states, 20), threshold: percent(33), neighborhood: neighborhood('moore') },
  speed: 20,
  space: { edges: BOUNDED_EDGES, width: 150, height: 100 },
  states: (parameters) => allStates(parameters).map((state) => ({ name: `${state}`, colour: distinctColour(state) })),
  mix: allStates,
})
