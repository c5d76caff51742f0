// The kernel for devices without SIMD, and for worlds that are too small to need it.
import { countBits } from '../../../world/bits'
import { sideAt, sidesTouching } from '../../../world/tiled/sides'
import { SIDE } from '../../../world/tiled/tile-map'
import { colourBirths } from './colours'
import type { Heap } from './heap'
import type { Kernel } from './kernel'
import {
  AGES,
  AGE_DIGITS,
  AROUND,
  CASES,
  CASES_END,
  CASE_WORDS,
  CLIP,
  DEATHS,
  LAST_AGE,
  MISSING,
  NEEDS_COLOURS,
  NEXT_REQUEST,
  ONLY_FIRST_COLUMN,
  ONLY_FIRST_ROW,
  OWN_SIDE,
  REQUEST,
  SLOT,
  STEPPED,
  UNLIKE,
  UNSETTLED,
  VOID,
} from './layout'
import { rowsIn, wordOfRow } from './rows'

/** Computes 32 cells at a time, holding each binary digit of their counts in one word. */
export class PlainKernel {
  /** The next generation, until it has been compared. */
  private readonly fresh = new Int32Array(SLOT)
  /** The two digits of each cell's sum with its left and right neighbours, for a tile's rows and one more each way. */
  private readonly ones = new Int32Array(SIDE + 2)
  private readonly twos = new Int32Array(SIDE + 2)

  constructor(private readonly heap: Heap) {}

  step(...[phase, due, nextDue, marks, slots]: Parameters<Kernel>): number {
    const { words, bytes } = this.heap
    const flags = bytes.subarray(due, due + slots)
    let requests = VOID
    for (let slot = flags.indexOf(1, 1); slot > 0; slot = flags.indexOf(1, slot)) {
      flags[slot] = 0
      bytes[marks + (slot >> 3)] |= 1 << (slot & 7)
      const tile = slot * SLOT
      const sides = this.stepTile(words, tile, phase)
      for (let side = 0; side < 9; side++) bytes[nextDue + words[tile + AROUND + side] / SLOT] |= (sides >> side) & 1
      words[STEPPED]++
      if (!(sides & (words[tile + MISSING] | NEEDS_COLOURS))) continue
      words[tile + REQUEST] = sides
      words[tile + NEXT_REQUEST] = requests
      requests = tile
    }
    return requests
  }

  private stepTile(words: Int32Array, tile: number, phase: number): number {
    const hasAges = words[AGE_DIGITS] > 0
    let sides = words[tile + UNSETTLED]
    words[tile + UNSETTLED] = 0
    this.stepCells(words, tile, rowsIn(phase))
    if (words[tile + CLIP]) this.clipCells(words[tile + CLIP])
    if (hasAges && this.stepAges(words, tile, rowsIn(phase))) sides |= OWN_SIDE
    sides |= this.sidesThatDiffer(words, tile + rowsIn(hasAges ? phase : phase ^ 1))
    words.set(this.fresh, tile + rowsIn(phase ^ 1))
    return words[tile + UNLIKE] ? sides | colourBirths(words, tile, phase) : sides
  }

  private stepCells(words: Int32Array, tile: number, rows: number): void {
    const { fresh, ones, twos } = this
    this.sumAcross(words, tile, rows, -1, -1)
    this.sumAcross(words, tile, rows, 0, SIDE - 1)
    this.sumAcross(words, tile, rows, SIDE, SIDE)

    const end = words[CASES_END]
    for (let y = 0; y < SIDE; y++) {
      const digit1 = ones[y] ^ ones[y + 1] ^ ones[y + 2]
      const carried = carryOf(ones[y], ones[y + 1], ones[y + 2])
      const two = twos[y] ^ twos[y + 1] ^ twos[y + 2]
      const four = carryOf(twos[y], twos[y + 1], twos[y + 2])
      const digit2 = two ^ carried
      const digit4 = four ^ (two & carried)
      const digit8 = four & two & carried

      const alive = words[tile + rows + wordOfRow(y)]
      let result = 0
      for (let i = CASES; i < end; i += CASE_WORDS) {
        const matches =
          (digit1 ^ words[i]) & (digit2 ^ words[i + 1]) & (digit4 ^ words[i + 2]) & (digit8 ^ words[i + 3])
        result |= matches & ((~alive & words[i + 4]) | (alive & words[i + 5]))
      }
      fresh[wordOfRow(y)] = result
    }
  }

  /** The rows must all lie in one tile. */
  private sumAcross(words: Int32Array, tile: number, rows: number, first: number, last: number): void {
    const side = tile + AROUND + sideAt(0, first >> 5)
    const west = words[side - 1] + rows
    const middle = words[side] + rows
    const east = words[side + 1] + rows
    for (let y = first; y <= last; y++) {
      const word = wordOfRow(y)
      const row = words[middle + word]
      const left = (row << 1) | (words[west + word] >>> 31)
      const right = (row >>> 1) | (words[east + word] << 31)
      this.ones[y + 1] = left ^ row ^ right
      this.twos[y + 1] = carryOf(left, row, right)
    }
  }

  private clipCells(clip: number): void {
    if (clip & ONLY_FIRST_COLUMN) for (let word = 0; word < SLOT; word++) this.fresh[word] &= 1
    if (clip & ONLY_FIRST_ROW) this.fresh.fill(0, 1)
  }

  /** Ages a tile's dying cells, and keeps anything from being born on them. Gives whether there were any. */
  private stepAges(words: Int32Array, tile: number, rows: number): boolean {
    const { fresh } = this
    const digits = words[AGE_DIGITS]
    const lastAge = words[LAST_AGE]
    let before = 0
    for (let word = 0; word < SLOT; word++) {
      const ages = tile + AGES + word
      let dying = 0
      let stays = 0
      for (let digit = 0; digit < digits; digit++) {
        dying |= words[ages + digit * SLOT]
        stays |= words[ages + digit * SLOT] ^ -((lastAge >> digit) & 1)
      }
      fresh[word] &= ~dying
      const died = words[tile + rows + word] & ~fresh[word]
      words[DEATHS] += countBits(died)

      let carry = dying | died
      before |= dying
      for (let digit = 0; digit < digits; digit++) {
        const bits = words[ages + digit * SLOT]
        words[ages + digit * SLOT] = (bits ^ carry) & stays
        carry &= bits
      }
    }
    return before !== 0
  }

  private sidesThatDiffer(words: Int32Array, earlier: number): number {
    const { fresh } = this
    let changes = 0
    for (let word = 0; word < SLOT; word++) changes |= fresh[word] ^ words[earlier + word]
    return sidesTouching(fresh[0] ^ words[earlier], changes, fresh[SLOT - 1] ^ words[earlier + SLOT - 1])
  }
}

const carryOf = (a: number, b: number, c: number): number => (a & b) | (c & (a | b))
