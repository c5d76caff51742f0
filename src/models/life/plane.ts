import type { Rgb } from '../../world/colour'
import { LIMITS } from '../../world/limits'
import { colourBirths, type Kernel } from './kernel'
import { ALL_SIDES, bitSpan, LAST, SIZE, Tile } from './tile'

/** The column and row of the outermost tiles. Beyond the limit on coordinates nothing is born. */
const EDGE = LIMITS.coordinate / SIZE
/** Freeing empty tiles at once would remake one every generation beside an oscillator. */
const STEPS_BETWEEN_SWEEPS = 64

const tileKey = (column: number, row: number): number => row * (2 * EDGE + 3) + column

/** The unbounded plane, as the tiles that have life in or beside them. Tiles in which nothing changes cost no time. */
export class Plane {
  readonly tiles = new Map<number, Tile>()
  private stirred: Tile[] = []
  private stepsSinceSweep = 0

  /** Sets a horizontal run of cells: alive in a colour, or dead for null. */
  setRun(x: number, y: number, length: number, colour: Rgb | null): void {
    const end = x + length
    for (let column = x >> 5; column * SIZE < end; column++) {
      const tile = colour === null ? this.tiles.get(tileKey(column, y >> 5)) : this.tileAt(column, y >> 5)
      if (!tile) continue
      const from = Math.max(x - column * SIZE, 0)
      const to = Math.min(end - column * SIZE, SIZE)
      if (colour === null) {
        tile.rows[y & LAST] &= ~bitSpan(from, to)
      } else {
        tile.rows[y & LAST] |= bitSpan(from, to)
        for (let i = from; i < to; i++) tile.paint(i, y & LAST, colour)
      }
      this.stir(tile, ALL_SIDES)
    }
  }

  /** After a change of rule, what was at rest may no longer be. */
  stirAll(): void {
    for (const tile of this.tiles.values()) this.stir(tile, ALL_SIDES)
  }

  step(kernel: Kernel): void {
    if (this.stirred.length === 0) return
    const due = this.takeDueTiles()
    for (const tile of due) {
      kernel.stepCells(tile)
      if (tile.column === EDGE) for (let y = 0; y < SIZE; y++) tile.next[y] &= 1
      if (tile.row === EDGE) tile.next.fill(0, 1)
      colourBirths(tile)
    }
    for (const tile of due) {
      tile.due = false
      this.stir(tile, tile.commit())
    }
    if (++this.stepsSinceSweep >= STEPS_BETWEEN_SWEEPS || this.stirred.length === 0) this.freeEmptyTiles()
  }

  private stir(tile: Tile, sides: number): void {
    if (sides && !tile.stirred) this.stirred.push(tile)
    tile.stirred |= sides
  }

  private takeDueTiles(): Tile[] {
    const due: Tile[] = []
    for (const source of this.stirred) {
      for (let side = 0; side < 9; side++) {
        if (!((source.stirred >> side) & 1)) continue
        const tile = source.around[side] ?? this.tileAt(columnAt(source, side), rowAt(source, side))
        if (!tile || tile.due) continue
        tile.due = true
        due.push(tile)
      }
      source.stirred = 0
    }
    this.stirred = []
    return due
  }

  /** Finds or makes a tile, unless it would lie off the plane. */
  private tileAt(column: number, row: number): Tile | undefined {
    if (Math.abs(column) > EDGE || Math.abs(row) > EDGE) return undefined
    let tile = this.tiles.get(tileKey(column, row))
    if (tile) return tile
    tile = new Tile(column, row)
    this.tiles.set(tileKey(column, row), tile)
    for (let side = 0; side < 9; side++) {
      const neighbour = this.tiles.get(tileKey(columnAt(tile, side), rowAt(tile, side)))
      if (!neighbour) continue
      tile.around[side] = neighbour
      neighbour.around[8 - side] = tile
    }
    return tile
  }

  private freeEmptyTiles(): void {
    this.stepsSinceSweep = 0
    for (const [key, tile] of this.tiles) {
      if (tile.stirred || tile.rows.some(Boolean)) continue
      this.tiles.delete(key)
      tile.around.forEach((neighbour, side) => {
        if (neighbour) neighbour.around[8 - side] = null
      })
    }
  }
}

const columnAt = (tile: Tile, side: number): number => tile.column + (side % 3) - 1
const rowAt = (tile: Tile, side: number): number => tile.row + Math.floor(side / 3) - 1
