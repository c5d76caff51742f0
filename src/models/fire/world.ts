import { denseMaker, DenseWorld } from '../../world/dense/dense-world'
import { strideOf } from '../../world/dense/lattice'

const [EMPTY, TREE, BURNING] = [0, 1, 2]

/** Shiflet's spreading fire and Drossel and Schwabl's forest fire in one rule: they differ only in parameters. */
class FireWorld extends DenseWorld {
  private readonly before = new Uint8Array(this.lattice.size)

  protected advance(): void {
    const { states, before, lattice, random } = this
    const [catches, grows, lightning] = ['probCatch', 'probGrow', 'probLightning'].map((name) => this.number(name))
    const stride = strideOf(this.setup.parameters.neighborhood)
    before.set(states)
    for (let cell = 0; cell < states.length; cell++) {
      if (before[cell] === TREE) {
        const caught = lattice.neighboursWith(before, BURNING, cell, stride) > 0 && random.chance(catches)
        if (caught || (lightning > 0 && random.chance(lightning))) states[cell] = BURNING
      } else {
        states[cell] = before[cell] === EMPTY && grows > 0 && random.chance(grows) ? TREE : EMPTY
      }
    }
  }
}

export const makerOf = denseMaker(FireWorld)
