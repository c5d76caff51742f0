import { countBits } from '../../world/bits'
import { denseMaker, DenseWorld } from '../../world/dense/dense-world'
import { ringOf } from '../../world/dense/lattice'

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

export const makerOf = denseMaker(RockPaperScissorsWorld)
