import { Random } from '../../src/world/random'

/** A square in which half the cells are alive, at one character a cell. */
export function soupRle(side: number, seed: number) {
  const random = new Random(seed)
  const row = () => Array.from({ length: side }, () => (random.chance(0.5) ? 'o' : 'b')).join('')
  return `x = ${side}, y = ${side}\n${Array.from({ length: side }, row).join('$\n')}!`
}
