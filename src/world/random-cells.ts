import { CellsWriter, type Cells } from './cells'
import { Random } from './random'
import type { Rect } from './rect'

/** Every cell of a region, of which about `percent` take one of the states and the rest are empty. */
export function randomCells(fill: { region: Rect; percent: number; seed: number; states?: number[] }): Cells {
  const { region, percent, states } = fill
  const random = new Random(fill.seed)
  const filled = (): number => (states ? states[random.below(states.length)] : 1)
  const cells = new CellsWriter()
  for (let y = region.y; y < region.y + region.height; y++) {
    for (let x = region.x; x < region.x + region.width; x++) {
      cells.add(x, y, 1, random.below(100) < percent ? filled() : 0)
    }
  }
  return cells.finish()
}
