/** A tile has 32 by 32 cells. */
export const SIDE = 32

/** A tile's place, counted in tiles. */
export interface Tile {
  readonly column: number
  readonly row: number
}

/** Tiles by their places. */
export class TileMap<T extends Tile> {
  /** The oldest first. The array only grows, until `keepOnly` replaces it. */
  all: T[] = []
  /** By row and then column, because one key for both would be too large for a small integer, and slow. */
  private readonly rows = new Map<number, Map<number, T>>()

  get(column: number, row: number): T | undefined {
    return this.rows.get(row)?.get(column)
  }

  add(tile: T): void {
    const row = this.rows.get(tile.row)
    if (row) row.set(tile.column, tile)
    else this.rows.set(tile.row, new Map<number, T>().set(tile.column, tile))
    this.all.push(tile)
  }

  keepOnly(isKept: (tile: T) => boolean): void {
    this.all = this.all.filter((tile) => {
      if (isKept(tile)) return true
      const row = this.rows.get(tile.row)!
      row.delete(tile.column)
      if (row.size === 0) this.rows.delete(tile.row)
      return false
    })
  }

  /** The tiles from one corner to another, at a cost of the places there or of all tiles, whichever are fewer. */
  between(first: Tile, last: Tile): T[] {
    if ((last.column - first.column + 1) * (last.row - first.row + 1) >= this.all.length) {
      return this.all.filter(
        ({ column, row }) => column >= first.column && column <= last.column && row >= first.row && row <= last.row,
      )
    }
    const found: T[] = []
    for (let row = first.row; row <= last.row; row++) {
      for (let column = first.column; column <= last.column; column++) {
        const tile = this.get(column, row)
        if (tile) found.push(tile)
      }
    }
    return found
  }
}
