import { ROW_HEIGHT } from '../world/hexagons'
import type { Point } from '../world/rect'

/** From a hexagon's middle, in cell widths. */
const CORNERS = [-2, -1, 1, 2, 1, -1].map((down, i) => [(Math.sign(3 - i) * Math.sign(i)) / 2, (down * ROW_HEIGHT) / 3])

/** Adds a hexagon to a path, or only its three sides that face right. */
export function traceHexagon(path: CanvasPath, { x, y }: Point, width: number, corners = 6): void {
  path.moveTo(x, y + CORNERS[0][1] * width)
  for (let i = 1; i < corners; i++) path.lineTo(x + CORNERS[i][0] * width, y + CORNERS[i][1] * width)
}
