import { bitSpan, highestBit, lowestBit } from '../bits'
import { CellsWriter, type Cells } from '../cells'
import { NO_COLOUR, type Rgb } from '../colour'
import { hashCells } from '../hash'
import { Extent, type Point, type Rect } from '../rect'
import { populationOf } from '../summary'
import type { CellVisitor, Parameters, Setup, World } from '../world'
import { SIDE, type Tile, type TileMap } from './tile-map'

/** Cells that are kept in tiles. Here x and y count from a tile's corner. */
export interface Tiling<T extends Tile> {
  /** The corner of the tile in column 0 and row 0. */
  readonly origin: Point
  readonly tiles: TileMap<T>
  /** True only if the tile has no cells. */
  isBlank(tile: T): boolean
  /** A bit for each non-empty cell of a row. */
  occupied(tile: T, y: number): number
  stateAt(tile: T, x: number, y: number): number
  colourAt(tile: T, x: number, y: number): Rgb
}

/** Gives an empty world for other parameters. */
export type Remake = (setup: Setup, generation: number) => World

/** A world that is nothing but the cells in its tiles: all that can be read from it. A subclass adds how they change. */
export abstract class SparseWorld<T extends Tile> implements World {
  protected abstract readonly tiling: Tiling<T>

  constructor(
    public setup: Setup,
    public generation: number,
    private readonly remake: Remake,
  ) {}

  abstract step(): void
  abstract put(cells: Cells, colour: Rgb): void
  abstract liveCounts(): number[]
  abstract memoryBytes(): number

  setParameters(parameters: Parameters): World {
    const world = this.remake({ ...this.setup, parameters }, this.generation)
    world.put(this.cells(), NO_COLOUR)
    return world
  }

  forEachCell(region: Rect, visit: CellVisitor): void {
    this.forEachTile(region, (tile, left, top) => {
      const inside = bitSpan(left, left + region.width)
      const bottom = Math.min(top + region.height, SIDE)
      for (let y = Math.max(top, 0); y < bottom; y++) this.visitRow(tile, y, inside, visit)
    })
  }

  forEachSample(region: Rect, block: number, visit: CellVisitor): void {
    const { tiling } = this
    this.forEachTile(region, (tile, left, top) => {
      const inside = bitSpan(left, left + region.width)
      const bottom = Math.min(top + region.height, SIDE)
      const [intoColumn, intoRow] = [left, top].map((start) => (Math.max(start, 0) - start) % block)
      const firstColumn = Math.max(left, 0) - intoColumn
      for (let band = Math.max(top, 0) - intoRow; band < bottom; band += block) {
        // Each block that shows a cell is taken out of the search.
        let unseen = inside
        for (let y = Math.max(band, 0); unseen && y < Math.min(band + block, bottom); y++) {
          for (let bits = tiling.occupied(tile, y) & unseen; bits; bits &= unseen) {
            const x = lowestBit(bits)
            const start = x - ((x - firstColumn) % block)
            unseen &= ~bitSpan(start, start + block)
            this.visitCell(tile, x, y, visit)
          }
        }
      }
    })
  }

  cells(): Cells {
    const { tiling } = this
    const writer = new CellsWriter()
    const add: CellVisitor = (x, y, state, colour) => writer.add(x, y, 1, state, colour)
    const tiles = tiling.tiles.all.filter((tile) => !tiling.isBlank(tile))
    tiles.sort((a, b) => a.row - b.row || a.column - b.column)
    for (let first = 0, end = 0; first < tiles.length; first = end) {
      while (tiles[end]?.row === tiles[first].row) end++
      for (let y = 0; y < SIDE; y++) for (let i = first; i < end; i++) this.visitRow(tiles[i], y, -1, add)
    }
    return writer.finish()
  }

  counts(): number[] {
    const counts = [0, ...this.liveCounts()]
    const { width = 0, height = 0 } = this.setup.grid ?? this.bounds() ?? {}
    counts[0] = width * height - populationOf(counts)
    return counts
  }

  bounds(): Rect | null {
    const { tiling } = this
    const { origin, tiles } = tiling
    const extent = new Extent()
    // The newest tiles tend to be the outermost, and then few others need a look.
    for (let i = tiles.all.length - 1; i >= 0; i--) {
      const tile = tiles.all[i]
      const left = origin.x + tile.column * SIDE
      const top = origin.y + tile.row * SIDE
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

  hash(): string {
    return hashCells(this).digest()
  }

  save(): Uint8Array {
    return this.cells()
  }

  /** Visits the tiles that may have cells in a region, and gives the region's corner as seen from theirs. */
  private forEachTile(region: Rect, visit: (tile: T, left: number, top: number) => void): void {
    const { tiling } = this
    const [left, top] = [region.x - tiling.origin.x, region.y - tiling.origin.y]
    const placeOf = (x: number, y: number): Tile => ({ column: Math.floor(x / SIDE), row: Math.floor(y / SIDE) })
    for (const tile of tiling.tiles.between(
      placeOf(left, top),
      placeOf(left + region.width - 1, top + region.height - 1),
    )) {
      if (!tiling.isBlank(tile)) visit(tile, left - tile.column * SIDE, top - tile.row * SIDE)
    }
  }

  private visitRow(tile: T, y: number, mask: number, visit: CellVisitor): void {
    for (let bits = this.tiling.occupied(tile, y) & mask; bits; bits &= bits - 1) {
      this.visitCell(tile, lowestBit(bits), y, visit)
    }
  }

  private visitCell(tile: T, x: number, y: number, visit: CellVisitor): void {
    const { tiling } = this
    const { origin } = tiling
    visit(
      origin.x + tile.column * SIDE + x,
      origin.y + tile.row * SIDE + y,
      tiling.stateAt(tile, x, y),
      tiling.colourAt(tile, x, y),
    )
  }
}
