import { highestBit, lowestBit } from '../bits'
import { contains, type Rect } from '../rect'
import { SIDE, type Tile } from './tile-map'
import type { Tiling } from './tiling'

/** How far the bounds may draw back before every tile needs a look again. */
const SLACK = 8

/** Finds bounds from the tiles near the last ones, which is right for as long as those still surround all the others. */
export class Outskirts<T extends Tile> {
  /** The tiles that are not wholly in the core, among the first `seen` of `all`. */
  private outer: T[] = []
  private core?: Rect
  private all?: T[]
  private seen = 0

  constructor(private readonly tiling: Tiling<T>) {}

  bounds(): Rect | null {
    const { all } = this.tiling.tiles
    if (this.core && all === this.all) {
      const bounds = this.boundsOf(this.outerTiles(all, this.core))
      if (bounds && contains(bounds, this.core)) return bounds
    }
    const bounds = this.boundsOf(all)
    this.core = bounds ? inset(bounds) : undefined
    this.outer = []
    this.all = all
    this.seen = 0
    return bounds
  }

  private outerTiles(all: T[], core: Rect): T[] {
    const { origin } = this.tiling
    for (; this.seen < all.length; this.seen++) {
      const tile = all[this.seen]
      const square = { x: origin.x + tile.column * SIDE, y: origin.y + tile.row * SIDE, width: SIDE, height: SIDE }
      if (!contains(core, square)) this.outer.push(tile)
    }
    return this.outer
  }

  private boundsOf(tiles: T[]): Rect | null {
    const { tiling } = this
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
    // The newest tiles tend to be the outermost, and then few others need a look.
    for (let i = tiles.length - 1; i >= 0; i--) {
      const tile = tiles[i]
      const x = tiling.origin.x + tile.column * SIDE
      const y = tiling.origin.y + tile.row * SIDE
      if ((x >= left && y >= top && x + SIDE <= right && y + SIDE <= bottom) || tiling.isBlank(tile)) continue
      if (x < left || x + SIDE > right) {
        const columns = tiling.occupiedColumns(tile)
        if (!columns) continue
        left = Math.min(left, x + lowestBit(columns))
        right = Math.max(right, x + highestBit(columns) + 1)
      }
      for (let row = 0; row < SIDE && y + row < top; row++) if (tiling.occupied(tile, row)) top = y + row
      for (let row = SIDE - 1; row >= 0 && y + row >= bottom; row--)
        if (tiling.occupied(tile, row)) bottom = y + row + 1
    }
    return left < right ? { x: left, y: top, width: right - left, height: bottom - top } : null
  }
}

/** Its sides may come out negative, and then it holds no tile. */
const inset = ({ x, y, width, height }: Rect): Rect => ({
  x: x + SLACK,
  y: y + SLACK,
  width: width - 2 * SLACK,
  height: height - 2 * SLACK,
})
