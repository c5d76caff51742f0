import { WINDOW_SIDE } from '../../world/tiled/patch-layout'
import type { PatchRule } from '../../world/tiled/tiled-world'
import { DIRECTIONS, outcomesOf, type Rule } from './rule'

/** Any rule of the Life families, by looking up the ring of each cell's live neighbours. */
export class RingRule implements PatchRule {
  readonly states: number
  readonly directions: readonly number[]
  readonly hasColours = true
  /** At 256 times a state, plus the ring: the next state. A dying cell takes no notice of its ring. */
  private readonly nextStates: Uint8Array

  constructor(rule: Rule) {
    const outcomes = outcomesOf(rule)
    this.states = rule.states
    this.directions = DIRECTIONS[rule.shape]
    this.nextStates = new Uint8Array(256 * rule.states)
    for (let state = 1; state < rule.states - 1; state++)
      this.nextStates.fill(state + 1, 256 * state, 256 * (state + 1))
    for (let i = 0; i < outcomes.length; i++) if (outcomes[i]) this.nextStates[i] = 1
  }

  next(window: Uint8Array, at: number): number {
    const above = at - WINDOW_SIDE
    const below = at + WINDOW_SIDE
    const ring =
      +(window[above] === 1) |
      (+(window[above + 1] === 1) << 1) |
      (+(window[at + 1] === 1) << 2) |
      (+(window[below + 1] === 1) << 3) |
      (+(window[below] === 1) << 4) |
      (+(window[below - 1] === 1) << 5) |
      (+(window[at - 1] === 1) << 6) |
      (+(window[above - 1] === 1) << 7)
    return this.nextStates[(window[at] << 8) | ring]
  }
}
