import { CellsWriter, forEachRun, type Cells } from '../../src/world/cells'
import { distinctColour } from '../../src/world/look'
import { Random } from '../../src/world/random'

/** A square in which half the cells are alive, at one character a cell. */
export function soupRle(side: number, seed: number) {
  const random = new Random(seed)
  const row = () => Array.from({ length: side }, () => (random.chance(0.5) ? 'o' : 'b')).join('')
  return `x = ${side}, y = ${side}\n${Array.from({ length: side }, row).join('$\n')}!`
}

/** Gives each cell one of eight colours at random. */
export function inEightColours(cells: Cells, seed: number) {
  const random = new Random(seed)
  const coloured = new CellsWriter()
  forEachRun(cells, (x, y, length, state) => {
    for (let i = 0; i < length; i++) coloured.add(x + i, y, 1, state, distinctColour(random.below(8)))
  })
  return coloured.finish()
}
