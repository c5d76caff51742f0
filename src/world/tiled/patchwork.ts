import { across, NOWHERE, type Grid } from '../grid'

export const SIDE = 32
export const AREA = SIDE * SIDE
/** A window is a patch with a rim of one cell around it. */
export const WINDOW_SIDE = SIDE + 2

/** A patch and the eight around it have a bit each, in reading order. */
export const ALL_SIDES = 0x1ff

/** Up to 32 by 32 cells, a byte each. Its place counts from the grid's corner. */
export class Patch {
  states = new Uint8Array(AREA)
  /** Where the next generation is built, while neighbours still read `states`. */
  next = new Uint8Array(AREA)
  /** Entries of empty cells mean nothing. */
  colours?: Int32Array
  population = 0
  /** A bit for each side whose patch must be stepped, because cells beside it have changed. */
  stirred = 0
  due = false

  constructor(
    readonly left: number,
    readonly top: number,
    readonly width: number,
    readonly height: number,
  ) {}
}

export const patchKey = (x: number, y: number): number => (y >>> 5) * (2 ** 26 + 1) + (x >>> 5)

/** A grid as the patches that have cells in or beside them. It knows which must be stepped, and what lies around each. */
export class Patchwork {
  readonly patches = new Map<number, Patch>()
  private stirred: Patch[] = []

  constructor(private readonly grid: Grid) {}

  /** The patch that holds a cell, which is made if need be. */
  patchAt(x: number, y: number): Patch {
    let patch = this.patches.get(patchKey(x, y))
    if (patch) return patch
    const [left, top] = [x - (x % SIDE), y - (y % SIDE)]
    patch = new Patch(left, top, Math.min(SIDE, this.grid.width - left), Math.min(SIDE, this.grid.height - top))
    this.patches.set(patchKey(x, y), patch)
    return patch
  }

  stir(patch: Patch, sides: number): void {
    if (sides && !patch.stirred) this.stirred.push(patch)
    patch.stirred |= sides
  }

  stirWholeGrid(): void {
    for (let y = 0; y < this.grid.height; y += SIDE) {
      for (let x = 0; x < this.grid.width; x += SIDE) this.stir(this.patchAt(x, y), ALL_SIDES)
    }
  }

  takeDuePatches(): Patch[] {
    const due: Patch[] = []
    for (const source of this.stirred) {
      for (let side = 0; side < 9; side++) {
        if (!((source.stirred >> side) & 1)) continue
        const x = this.xAt(source, side % 3)
        const y = this.yAt(source, Math.floor(side / 3))
        if (x === NOWHERE || y === NOWHERE) continue
        const patch = this.patchAt(x, y)
        if (!patch.due) due.push(patch)
        patch.due = true
      }
      source.stirred = 0
    }
    for (const patch of due) patch.due = false
    this.stirred = []
    return due
  }

  freeEmptyPatches(): void {
    for (const [key, patch] of this.patches) if (!patch.stirred && !patch.population) this.patches.delete(key)
  }

  /** Copies a patch's states or colours, and those of the cells around it, into a window. */
  fillWindow(patch: Patch, part: 'states' | 'colours', window: Uint8Array | Int32Array): void {
    const { width, height } = patch
    for (let row = 0; row < 3; row++) {
      for (let column = 0; column < 3; column++) {
        const x = this.xAt(patch, column)
        const y = this.yAt(patch, row)
        const source = x === NOWHERE || y === NOWHERE ? undefined : this.patches.get(patchKey(x, y))?.[part]
        const wide = column === 1 ? width : 1
        const tall = row === 1 ? height : 1
        let from = (y & 31) * SIDE + (x & 31)
        let to = (row === 2 ? height + 1 : row) * WINDOW_SIDE + (column === 2 ? width + 1 : column)
        for (let j = 0; j < tall; j++, from += SIDE, to += WINDOW_SIDE) {
          if (source) for (let i = 0; i < wide; i++) window[to + i] = source[from + i]
          else for (let i = 0; i < wide; i++) window[to + i] = 0
        }
      }
    }
  }

  /** The column just before a patch (0), its first (1), or the one just after it (2). */
  private xAt({ left, width }: Patch, column: number): number {
    return across(this.grid.edges, this.grid.width, column === 2 ? left + width : left + column - 1)
  }

  private yAt({ top, height }: Patch, row: number): number {
    return across(this.grid.edges, this.grid.height, row === 2 ? top + height : top + row - 1)
  }
}
