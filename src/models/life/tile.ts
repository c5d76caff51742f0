import { NO_COLOUR, type Rgb } from '../../world/colour'

export const SIZE = 32
export const LAST = SIZE - 1

/** A tile and the eight around it are numbered 0 to 8 in reading order. */
export const side = (dx: number, dy: number): number => (dy + 1) * 3 + dx + 1
export const ALL_SIDES = 0x1ff

/** The tint of a tile whose cells have several colours. */
export const MIXED = -2

/** The object, its two bit buffers and its place in the plane's map take about 900 bytes on Node 20. */
export const TILE_BYTES = 1000
export const COLOUR_BYTES = SIZE * SIZE * 4

/** 32 by 32 cells. A row is one word, whose bit i is the cell i from the left. */
export class Tile {
  rows = new Int32Array(SIZE)
  /** Where the next generation is built, while neighbours still read `rows`. */
  next = new Int32Array(SIZE)
  readonly around: (Tile | null)[] = [null, null, null, null, this, null, null, null, null]
  /** The colour of every live cell, or NO_COLOUR if there are none, or MIXED. */
  tint: number = NO_COLOUR
  /** Only for a MIXED tile. Entries of dead cells mean nothing. */
  colours: Int32Array | null = null
  /** A bit for each side whose tile must be stepped, because cells beside it have changed. */
  stirred = 0
  due = false

  constructor(
    readonly column: number,
    readonly row: number,
  ) {}

  colourAt(x: number, y: number): Rgb {
    return this.colours ? this.colours[y * SIZE + x] : this.tint
  }

  paint(x: number, y: number, colour: Rgb): void {
    if (this.tint === NO_COLOUR) this.tint = colour
    if (this.tint === colour) return
    this.colours ??= new Int32Array(SIZE * SIZE).fill(this.tint)
    this.tint = MIXED
    this.colours[y * SIZE + x] = colour
  }

  /** Makes the next generation the current one, and gives the sides that this stirs. */
  commit(): number {
    const { rows, next } = this
    let changed = 0
    let alive = 0
    for (let y = 0; y < SIZE; y++) {
      changed |= rows[y] ^ next[y]
      alive |= next[y]
    }
    this.rows = next
    this.next = rows
    if (!alive) {
      this.tint = NO_COLOUR
      this.colours = null
    }
    return columnsOf(rows[0] ^ next[0]) | (columnsOf(changed) << 3) | (columnsOf(rows[LAST] ^ next[LAST]) << 6)
  }
}

/** Three bits: whether a row's changes touch its left edge, exist at all, and touch its right edge. */
const columnsOf = (changes: number): number => (changes & 1) | (changes ? 2 : 0) | ((changes >>> LAST) << 2)

/** The word whose bits are set from `from` up to, but not including, `to`. */
export function bitSpan(from: number, to: number): number {
  const start = Math.max(from, 0)
  const end = Math.min(to, SIZE)
  return end <= start ? 0 : (-1 >>> (SIZE - (end - start))) << start
}

export const lowestBit = (word: number): number => LAST - Math.clz32(word & -word)

export function countBits(word: number): number {
  word -= (word >>> 1) & 0x55555555
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333)
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}
