import type { Rule } from '../rule'
import { AGE_DIGITS, CASES, CASES_END, IS_CONWAY, LAST_AGE } from './layout'

/**
 * Steps the tiles that have a flag in `due`, from a phase into the other, and moves the flags to what they stir in
 * `nextDue`. It sets their bits in `marks`. Those three count bytes. It adds to DEATHS and STEPPED, and gives the first
 * tile with a request.
 *
 * A tile stirs the sides on which it differs, in cells or colours, from two generations before. One that nobody stirs can
 * sleep, since its next generation is already in its other phase. With dying cells the comparison is with the last
 * generation, because nothing has period 2.
 */
export type Kernel = (phase: number, due: number, nextDue: number, marks: number, slots: number) => number

export const ageDigitsOf = (states: number): number => 32 - Math.clz32(states - 2)

/** Puts a rule where the kernels read it. */
export function writeRule(words: Int32Array, { birth, survival, states }: Rule): void {
  const cases: number[] = []
  for (let total = 1; total <= 9; total++) {
    const born = birth.includes(String(total))
    const survives = survival.includes(String(total - 1))
    if (!born && !survives) continue
    cases.push(...[1, 2, 4, 8].map((digit) => (total & digit ? 0 : -1)), born ? -1 : 0, survives ? -1 : 0)
  }
  words.set(cases, CASES)
  words[CASES_END] = CASES + cases.length
  words[IS_CONWAY] = +(birth.join('') === '3' && survival.join('') === '23')
  words[AGE_DIGITS] = ageDigitsOf(states)
  words[LAST_AGE] = states - 2
}
