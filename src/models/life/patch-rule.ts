import { DX, DY } from '../../world/grid'
import { SIDE, WINDOW_SIDE } from '../../world/tiled/patchwork'
import type { PatchRule } from '../../world/tiled/tiled-world'
import { DIRECTIONS, outcomesOf, type Rule } from './rule'

/** A 3 by 3 block is nine bits: a column to each three, the left one highest, and in each the top cell highest. */
const bitAt = (dx: number, dy: number): number => (1 - dx) * 3 + 1 - dy

/** Any rule of the Life families, by looking up each cell's block. */
export function patchRuleOf(rule: Rule): PatchRule {
  const outcomes = outcomesOf(rule)
  const lives = Uint8Array.from({ length: 512 }, (_, block) => {
    const ring = DX.reduce((bits, dx, direction) => bits | (((block >> bitAt(dx, DY[direction])) & 1) << direction), 0)
    return outcomes[((block >> bitAt(0, 0)) & 1) * 256 + ring]
  })
  /** At twice a state, plus whether its block gives life: the next state. A dying cell takes no notice of its block. */
  const nextStates = Uint8Array.from({ length: 2 * rule.states }, (_, i) => {
    const state = i >> 1
    return state < 2 && i & 1 ? 1 : state && (state + 1) % rule.states
  })

  return {
    states: rule.states,
    fillsEmptiness: rule.birth.includes('0'),
    parents: DIRECTIONS[rule.shape],
    step(window, { next, width, height }) {
      for (let y = 0; y < height; y++) {
        let at = (y + 1) * WINDOW_SIDE
        let block = (liveColumn(window, at) << 3) | liveColumn(window, ++at)
        for (let i = y * SIDE, end = i + width; i < end; i++, at++) {
          block = ((block << 3) & 0x1ff) | liveColumn(window, at + 1)
          next[i] = nextStates[2 * window[at] + lives[block]]
        }
      }
    },
  }
}

const liveColumn = (window: Uint8Array, at: number): number =>
  (+(window[at - WINDOW_SIDE] === 1) << 2) | (+(window[at] === 1) << 1) | +(window[at + WINDOW_SIDE] === 1)
