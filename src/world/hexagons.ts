// Hexagons lie on a square grid whose rows each start half a cell further left, as Golly's H rules have them. So the cells
// to the north-east and the south-west do not touch.
import type { Point } from './rect'

/** In cell widths. */
export const ROW_HEIGHT = Math.sqrt(3) / 2

/** How many steps lead so far, from one hexagon to the next. */
export const stepsOver = (dx: number, dy: number): number => Math.max(Math.abs(dx), Math.abs(dy), Math.abs(dx - dy))

/** The hexagon whose middle is nearest, where the middles are at whole numbers. */
export function nearestHexagon({ x, y }: Point): Point {
  const [column, row, diagonal] = [x, y, x - y].map(Math.round)
  const [offColumn, offRow, offDiagonal] = [column - x, row - y, diagonal - (x - y)].map(Math.abs)
  if (offColumn > offRow && offColumn > offDiagonal) return { x: row + diagonal + 0, y: row + 0 }
  return { x: column + 0, y: offRow > offDiagonal ? column - diagonal + 0 : row + 0 }
}
