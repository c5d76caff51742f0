import { lowestBit } from '../bits'
import { NO_COLOUR, type Rgb } from '../colour'
import { across, NOWHERE, type Grid } from '../grid'
import { inWindow, Patch } from './patch'
import { WINDOW_SIDE } from './patch-layout'
import { ALL_SIDES, dxOf, dyOf, opposite, OWN_SIDE } from './sides'
import { SIDE, TileMap } from './tile-map'
import type { Tiling } from './tiling'

/** A grid as the patches that have cells in or beside them. It knows which must be stepped, and keeps their rims fresh. */
export class Patchwork implements Tiling<Patch> {
  readonly tiles = new TileMap<Patch>()
  private stirred: Patch[] = []

  constructor(
    readonly origin: Grid,
    private readonly hasColours: boolean,
  ) {}

  isBlank(patch: Patch): boolean {
    return patch.population === 0
  }

  occupied(patch: Patch, y: number): number {
    return patch.occupied[y]
  }

  occupiedColumns({ occupied }: Patch): number {
    let columns = 0
    for (let y = 0; y < SIDE; y++) columns |= occupied[y]
    return columns
  }

  stateAt(patch: Patch, x: number, y: number): number {
    return patch.window[inWindow(x, y)]
  }

  colourAt(patch: Patch, x: number, y: number): Rgb {
    return patch.colours?.[inWindow(x, y)] ?? NO_COLOUR
  }

  /** Finds or makes a patch. */
  patchAt(column: number, row: number): Patch {
    let patch = this.tiles.get(column, row)
    if (patch) return patch
    const width = Math.min(SIDE, this.origin.width - column * SIDE) | 0
    const height = Math.min(SIDE, this.origin.height - row * SIDE) | 0
    patch = new Patch(column, row, width, height, this.hasColours)
    this.tiles.add(patch)
    return patch
  }

  stir(patch: Patch, sides: number): void {
    if (sides && !patch.stirred) this.stirred.push(patch)
    patch.stirred |= sides
  }

  stirWholeGrid(): void {
    for (let row = 0; row * SIDE < this.origin.height; row++) {
      for (let column = 0; column * SIDE < this.origin.width; column++) {
        const patch = this.patchAt(column, row)
        patch.touched.fill(-1)
        this.stir(patch, OWN_SIDE)
      }
    }
  }

  /** The patches that the next step must compute, with their rims up to date. */
  takeDuePatches(): Patch[] {
    const isMirrored = this.origin.edges === 'mirror'
    const due: Patch[] = []
    for (const source of this.stirred) {
      for (let sides = source.stirred; sides; sides &= sides - 1) {
        const side = lowestBit(sides)
        const patch = source.around[side] ?? this.link(source, side, true)
        if (!patch) continue
        // In a mirror, a patch may see the one that stirs it on any side.
        patch.stale |= isMirrored ? ALL_SIDES : 1 << opposite(side)
        if (!patch.isDue) due.push(patch)
        patch.isDue = true
      }
      source.stirred = 0
    }
    this.stirred = []
    for (const patch of due) {
      for (let sides = patch.stale & ~OWN_SIDE; sides; sides &= sides - 1) this.refreshRim(patch, lowestBit(sides))
      patch.stale = 0
      patch.isDue = false
    }
    return due
  }

  freeEmptyPatches(): void {
    const before = this.tiles.all.length
    this.tiles.keepOnly((patch) => patch.stirred !== 0 || patch.population > 0)
    if (this.tiles.all.length < before) for (const patch of this.tiles.all) patch.around.fill(undefined)
  }

  private link(patch: Patch, side: number, makes: boolean): Patch | undefined {
    const { edges, width, height } = this.origin
    const x = across(edges, width, patch.column * SIDE + besideSpan(dxOf(side), patch.width))
    const y = across(edges, height, patch.row * SIDE + besideSpan(dyOf(side), patch.height))
    if (x === NOWHERE || y === NOWHERE) return undefined
    patch.sources[side] = inWindow(x & 31, y & 31)
    return (patch.around[side] = makes ? this.patchAt(x >>> 5, y >>> 5) : this.tiles.get(x >>> 5, y >>> 5))
  }

  /** A patch is freed only after its neighbours have seen it empty, so a side without one needs nothing. */
  private refreshRim(patch: Patch, side: number): void {
    const source = patch.around[side] ?? this.link(patch, side, false)
    if (!source) return
    const { window, colours, touched, width, height } = patch
    const x = besideSpan(dxOf(side), width)
    const y = besideSpan(dyOf(side), height)
    const isRow = x === 0
    const stride = isRow ? 1 : WINDOW_SIDE
    const first = inWindow(x, y)
    const end = first + stride * (isRow ? width : y === 0 ? height : 1)
    const shift = patch.sources[side] - first
    for (let at = first, i = 0, states = source.window; at < end; at += stride, i++) {
      if (window[at] === states[at + shift]) continue
      window[at] = states[at + shift]
      if (isRow) touched[y + 1] |= 1 << i
      else touched[y + 1 + i] |= 1 << (x < 0 ? 0 : width - 1)
    }
    if (colours) for (let at = first; at < end; at += stride) colours[at] = source.colours![at + shift]
  }
}

/** The place just before a span (-1), its first (0), or the one just after it (1). */
const besideSpan = (direction: number, length: number): number => (direction > 0 ? length : direction)
