import type { Rgb } from '../colour'
import type { Point } from '../rect'
import type { Tile, TileMap } from './tile-map'

/** Cells that are kept in tiles. Here x and y count from a tile's corner. */
export interface Tiling<T extends Tile> {
  /** The corner of the tile in column 0 and row 0. */
  readonly origin: Point
  readonly tiles: TileMap<T>
  /** True only if the tile has no cells. */
  isBlank(tile: T): boolean
  /** A bit for each non-empty cell of a row. */
  occupied(tile: T, y: number): number
  /** The same for all rows together. */
  occupiedColumns(tile: T): number
  stateAt(tile: T, x: number, y: number): number
  colourAt(tile: T, x: number, y: number): Rgb
}
