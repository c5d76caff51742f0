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

/** Copies the levels where two grids overlap. */
export function copyGround(from: Ground, fromGrid: Grid, to: Ground, toGrid: Grid): void {
  const left = Math.max(fromGrid.x, toGrid.x)
  const width = Math.min(fromGrid.x + fromGrid.width, toGrid.x + toGrid.width) - left
  const bottom = Math.min(fromGrid.y + fromGrid.height, toGrid.y + toGrid.height)
  for (let y = Math.max(fromGrid.y, toGrid.y); y < bottom && width > 0; y++) {
    const start = (y - fromGrid.y) * fromGrid.width + left - fromGrid.x
    to.set(from.subarray(start, start + width), (y - toGrid.y) * toGrid.width + left - toGrid.x)
  }
}
