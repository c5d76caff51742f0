import { meanColour, NO_COLOUR } from '../../world/colour'
import type { Rule } from './rule'
import { LAST, lowestBit, MIXED, side, SIZE, type Tile } from './tile'

const NO_CELLS = new Int32Array(SIZE)
const WORDS_PER_CASE = 6

/** Computes a tile's next generation 32 cells at a time, holding each binary digit of their counts in one word. */
export class Kernel {
  /** For each total of a 3 by 3 block that gives life: four masks that match it, then whether dead and live cells count. */
  private readonly cases: Int32Array
  /** The two digits of each cell's sum with its left and right neighbours, for a tile's rows and one more each way. */
  private readonly ones = new Int32Array(SIZE + 2)
  private readonly twos = new Int32Array(SIZE + 2)

  constructor({ birth, survival }: Rule) {
    const cases: number[] = []
    for (let total = 1; total <= 9; total++) {
      const born = birth.includes(String(total))
      const survives = survival.includes(String(total - 1))
      if (!born && !survives) continue
      cases.push(...[1, 2, 4, 8].map((digit) => (total & digit ? 0 : -1)), born ? -1 : 0, survives ? -1 : 0)
    }
    this.cases = Int32Array.from(cases)
  }

  /** Fills `tile.next`. */
  stepCells(tile: Tile): void {
    const { cases, ones, twos } = this
    const { rows, next } = tile
    this.sumRows(tile, -1, LAST, LAST)
    this.sumRows(tile, 0, 0, LAST)
    this.sumRows(tile, 1, 0, 0)

    for (let y = 0; y < SIZE; y++) {
      const digit1 = ones[y] ^ ones[y + 1] ^ ones[y + 2]
      const carry2 = majority(ones[y], ones[y + 1], ones[y + 2])
      const sum2 = twos[y] ^ twos[y + 1] ^ twos[y + 2]
      const carry4 = majority(twos[y], twos[y + 1], twos[y + 2])
      const digit2 = sum2 ^ carry2
      const digit4 = carry4 ^ (sum2 & carry2)
      const digit8 = carry4 & sum2 & carry2

      const alive = rows[y]
      let result = 0
      for (let i = 0; i < cases.length; i += WORDS_PER_CASE) {
        const matches =
          (digit1 ^ cases[i]) & (digit2 ^ cases[i + 1]) & (digit4 ^ cases[i + 2]) & (digit8 ^ cases[i + 3])
        result |= matches & ((~alive & cases[i + 4]) | (alive & cases[i + 5]))
      }
      next[y] = result
    }
  }

  private sumRows({ around }: Tile, dy: number, first: number, last: number): void {
    const west = around[side(-1, dy)]?.rows ?? NO_CELLS
    const middle = around[side(0, dy)]?.rows ?? NO_CELLS
    const east = around[side(1, dy)]?.rows ?? NO_CELLS
    const offset = dy * SIZE + 1
    for (let y = first; y <= last; y++) {
      const row = middle[y]
      const left = (row << 1) | (west[y] >>> LAST)
      const right = (row >>> 1) | (east[y] << LAST)
      this.ones[y + offset] = left ^ row ^ right
      this.twos[y + offset] = majority(left, row, right)
    }
  }
}

const majority = (a: number, b: number, c: number): number => (a & b) | (c & (a | b))

/** Colours the newborns of `tile.next` in place, which is safe: births write only dead cells and read only live ones. */
export function colourBirths(tile: Tile): void {
  const shared = sharedTint(tile)
  if (shared !== MIXED) {
    tile.tint = shared
    return
  }
  for (let y = 0; y < SIZE; y++) {
    for (let births = tile.next[y] & ~tile.rows[y]; births; births &= births - 1) {
      const x = lowestBit(births)
      tile.paint(x, y, meanOfParents(tile, x, y))
    }
  }
}

function sharedTint({ around }: Tile): number {
  let shared = NO_COLOUR
  for (const tile of around) {
    if (!tile || tile.tint === NO_COLOUR) continue
    if (shared !== NO_COLOUR && shared !== tile.tint) return MIXED
    shared = tile.tint
  }
  return shared
}

function meanOfParents({ around }: Tile, x: number, y: number): number {
  let red = 0
  let green = 0
  let blue = 0
  let count = 0
  for (let j = y - 1; j <= y + 1; j++) {
    for (let i = x - 1; i <= x + 1; i++) {
      const tile = around[side(i >> 5, j >> 5)]
      if (!tile || !((tile.rows[j & LAST] >>> (i & LAST)) & 1)) continue
      const colour = tile.colourAt(i & LAST, j & LAST)
      red += colour >> 16
      green += (colour >> 8) & 0xff
      blue += colour & 0xff
      count++
    }
  }
  return meanColour(red, green, blue, count)
}
