import { forEachRunWithin, type Cells } from './cells'
import type { Grid } from './grid'
import type { Ground } from './world'

/** Paints a layer. Each run's state is the level that it sets. */
export function paintGround(ground: Ground, grid: Grid, cells: Cells): void {
  forEachRunWithin(cells, grid, (x, y, length, level) => {
    const start = (y - grid.y) * grid.width + x - grid.x
    ground.fill(level, start, start + length)
  })
}
