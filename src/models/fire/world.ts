import { denseMaker, DenseWorld } from '../../world/dense/dense-world'
import { ringOf } from '../../world/dense/lattice'
import { Rings } from '../../world/dense/rings'

const [EMPTY, TREE, BURNING] = [0, 1, 2]

/** Shiflet's spreading fire and Drossel and Schwabl's forest fire in one rule: they differ only in parameters. */
class FireWorld extends DenseWorld {
  private readonly rings = new Rings(this.lattice)

  protected advance(): void {
    const { states, random } = this
    const [catches, grows, lightning] = ['probCatch', 'probGrow', 'probLightning'].map((name) => this.number(name))
    const directions = ringOf(this.setup.parameters.neighborhood)
    const flames = this.rings.with(states, BURNING)
    for (let cell = 0; cell < states.length; cell++) {
      if (states[cell] === TREE) {
        const caught = (flames[cell] & directions) !== 0 && random.chance(catches)
        if (caught || (lightning > 0 && random.chance(lightning))) states[cell] = BURNING
      } else {
        states[cell] = states[cell] === EMPTY && grows > 0 && random.chance(grows) ? TREE : EMPTY
      }
    }
  }
}

export const makerOf = denseMaker(FireWorld)
