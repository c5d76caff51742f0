import { highestBit, lowestBit } from '../bits'
import { contains, Extent, type Rect } from '../rect'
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
    const extent = new Extent()
    // The newest tiles tend to be the outermost, and then few others need a look.
    for (let i = tiles.length - 1; i >= 0; i--) {
      const tile = tiles[i]
      const left = tiling.origin.x + tile.column * SIDE
      const top = tiling.origin.y + tile.row * SIDE
      if (extent.covers(left, top, SIDE, SIDE) || tiling.isBlank(tile)) continue
      let columns = 0
      let rows = 0
      for (let y = 0; y < SIDE; y++) {
        const bits = tiling.occupied(tile, y)
        columns |= bits
        rows |= +(bits !== 0) << y
      }
      if (!rows) continue
      extent.add(left + lowestBit(columns), top + lowestBit(rows), 1, 1)
      extent.add(left + highestBit(columns), top + highestBit(rows), 1, 1)
    }
    return extent.rect()
  }
}

/** Its sides may come out negative, and then it holds no tile. */
const inset = ({ x, y, width, height }: Rect): Rect => ({
  x: x + SLACK,
  y: y + SLACK,
  width: width - 2 * SLACK,
  height: height - 2 * SLACK,
})
