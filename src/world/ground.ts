import { forEachRunWithin, type Cells } from './cells'
import type { Rect } from './rect'
import type { Ground } from './world'

/** Paints a layer. Each run's state is the level that it sets. */
export function paintGround(ground: Ground, grid: Rect, cells: Cells): void {
  forEachRunWithin(cells, grid, (x, y, length, level) => {
    const start = (y - grid.y) * grid.width + x - grid.x
    ground.fill(level, start, start + length)
  })
}
