import { lowestBit } from '../../../world/bits'
import type { Rgb } from '../../../world/colour'
import { LIMITS } from '../../../world/limits'
import { dxOf, dyOf, opposite } from '../../../world/tiled/sides'
import { SIDE, TileMap, type Tile } from '../../../world/tiled/tile-map'
import type { Census } from './census'
import type { Heap } from './heap'
import {
  AGES,
  AROUND,
  CLIP,
  COLOURS,
  COLUMN,
  MISSING,
  MIXED,
  ONLY_FIRST_COLUMN,
  ONLY_FIRST_ROW,
  ROW,
  ROWS,
  SLOT,
  TINT,
  UNLIKE,
  VOID,
} from './layout'
import { colourOffset, wordOfRow } from './rows'

/** The column and row of the outermost tiles. */
const EDGE = LIMITS.coordinate / SIDE
const COLOUR_SLOTS = SIDE

const withBit = (word: number, bit: number, isSet: boolean): number => (word & ~(1 << bit)) | (+isSet << bit)

export interface BitTile extends Tile {
  readonly address: number
}

/** Makes, links and frees the tiles of a heap, and their colours. A tile is given by its address. */
export class Tiles {
  readonly map = new TileMap<BitTile>()
  private readonly tileSlots: number
  mixedTiles = 0

  constructor(
    private readonly heap: Heap,
    private readonly census: Census,
    ageDigits: number,
  ) {
    this.tileSlots = AGES / SLOT + ageDigits
  }

  /** Gives VOID for a place that is off the plane. */
  make(column: number, row: number, tint: Rgb): number {
    if (Math.abs(column) > EDGE || Math.abs(row) > EDGE) return VOID
    const tile = this.heap.allocate(this.tileSlots)
    const { words } = this.heap
    this.map.add({ column, row, address: tile })
    words[tile + COLUMN] = column
    words[tile + ROW] = row
    words[tile + CLIP] = (column === EDGE ? ONLY_FIRST_COLUMN : 0) | (row === EDGE ? ONLY_FIRST_ROW : 0)
    for (let side = 0; side < 9; side++) {
      words[tile + AROUND + side] = this.map.get(column + dxOf(side), row + dyOf(side))?.address ?? VOID
    }
    this.setTint(tile, tint)
    return tile
  }

  /** Finds or makes a neighbour. A new one takes a colour from this tile, whose cells are likely to be its parents. */
  beside(tile: number, side: number): number {
    const { words } = this.heap
    const known = words[tile + AROUND + side]
    return known || this.make(words[tile + COLUMN] + dxOf(side), words[tile + ROW] + dyOf(side), this.anyColour(tile))
  }

  setTint(tile: number, tint: number): void {
    const { words } = this.heap
    words[tile + TINT] = tint
    for (let side = 0; side < 9; side++) {
      const neighbour = words[tile + AROUND + side]
      this.link(tile, side, neighbour)
      if (neighbour !== VOID) this.link(neighbour, opposite(side), tile)
    }
  }

  /** Gives a tile of one colour a colour for each cell. */
  mix(tile: number): void {
    const colours = this.heap.allocate(COLOUR_SLOTS)
    const { words } = this.heap
    words.fill(words[tile + TINT], colours, colours + COLOUR_SLOTS * SLOT)
    words[tile + COLOURS] = colours
    this.setTint(tile, MIXED)
    this.mixedTiles++
  }

  /** Frees the colours of tiles that have only one, and the tiles that are empty in both phases and not due. */
  sweep(phase: number): void {
    const { heap } = this
    const { words, bytes } = heap
    this.map.keepOnly(({ address: tile }) => {
      if (words[tile + COLOURS]) this.unmixIfPlain(tile)
      if (bytes[heap.flagsAt(phase) + tile / SLOT] || this.isInUse(tile)) return true
      for (let side = 0; side < 9; side++) {
        const neighbour = words[tile + AROUND + side]
        if (neighbour !== VOID) this.link(neighbour, opposite(side), VOID)
      }
      this.census.forget(tile)
      heap.release(tile, this.tileSlots)
      return false
    })
  }

  /** Whether it has a live cell in either phase, or a dying one. */
  isInUse(tile: number): boolean {
    const { words } = this.heap
    for (let at = tile + ROWS, end = tile + this.tileSlots * SLOT; at < end; at++) if (words[at]) return true
    return false
  }

  private link(tile: number, side: number, neighbour: number): void {
    const { words } = this.heap
    words[tile + AROUND + side] = neighbour
    const tint = words[neighbour + TINT]
    const isUnlike = neighbour !== VOID && (tint === MIXED || tint !== words[tile + TINT])
    words[tile + MISSING] = withBit(words[tile + MISSING], side, neighbour === VOID)
    words[tile + UNLIKE] = withBit(words[tile + UNLIKE], side, isUnlike)
  }

  private unmixIfPlain(tile: number): void {
    const { words } = this.heap
    const colours = words[tile + COLOURS]
    const tint = this.anyColour(tile)
    for (let y = 0; y < SIDE; y++) {
      for (let bits = this.coloured(tile, y); bits; bits &= bits - 1) {
        if (words[colours + colourOffset(lowestBit(bits), y)] !== tint) return
      }
    }
    this.heap.release(colours, COLOUR_SLOTS)
    words[tile + COLOURS] = 0
    this.setTint(tile, tint)
    this.mixedTiles--
  }

  private anyColour(tile: number): Rgb {
    const { words } = this.heap
    const colours = words[tile + COLOURS]
    if (!colours) return words[tile + TINT]
    for (let y = 0; y < SIDE; y++) {
      const bits = this.coloured(tile, y)
      if (bits) return words[colours + colourOffset(lowestBit(bits), y)]
    }
    return words[colours]
  }

  /** The cells of a row whose colours matter: those alive in either phase, and the dying. */
  private coloured(tile: number, y: number): number {
    let bits = 0
    for (let at = ROWS; at < this.tileSlots * SLOT; at += SLOT) bits |= this.heap.words[tile + at + wordOfRow(y)]
    return bits
  }
}
