import { CellsWriter, forEachRunWithin, type Cells } from '../cells'
import { meanColour, NO_COLOUR, type Rgb } from '../colour'
import { DX, DY, type Grid } from '../grid'
import { hashCells } from '../hash'
import { Extent, overlap, WHOLE_PLANE, type Rect } from '../rect'
import type { CellVisitor, Parameters, Setup, World } from '../world'
import { ALL_SIDES, AREA, patchKey, Patchwork, SIDE, WINDOW_SIDE, type Patch } from './patchwork'

/** Where each direction's neighbour lies in a window, from a cell. */
export const WINDOW_OFFSETS = DX.map((dx, direction) => DY[direction] * WINDOW_SIDE + dx)

/** A rule in which a cell's next state follows from its 3 by 3 block alone. */
export interface PatchRule {
  readonly states: number
  /** Whether an empty cell among empty cells changes, which only a bounded grid can hold. */
  readonly fillsEmptiness: boolean
  /** For cells that have colours: the directions in which a cell in state 1 is a newborn's parent. */
  readonly parents?: readonly number[]
  /** Fills a patch's `next` from its window. */
  step(window: Uint8Array, patch: Patch): void
}

/** Two planes of states and the patch's object take about 2,500 bytes, and colours 4 bytes a cell. */
export const patchBytes = (hasColours: boolean): number => 2500 + (hasColours ? 4 * AREA : 0)

/** Freeing empty patches at once would remake one every generation beside an oscillator. */
const STEPS_BETWEEN_SWEEPS = 64
/** Beyond the limit on coordinates nothing is born. */
const PLANE: Grid = { ...WHOLE_PLANE, edges: 'finite' }

/** Runs a `PatchRule` on the plane or on a grid. Patches in which nothing changes cost no time. */
export class TiledWorld implements World {
  private readonly grid: Grid
  private readonly patchwork: Patchwork
  /** How many cells are in each state but 0, whose entry means nothing. */
  private readonly tally: Int32Array
  private readonly window = new Uint8Array(WINDOW_SIDE * WINDOW_SIDE)
  private readonly colourWindow = new Int32Array(WINDOW_SIDE * WINDOW_SIDE)

  /** `remake` gives an empty world for other parameters. */
  constructor(
    readonly setup: Setup,
    public generation: number,
    private readonly rule: PatchRule,
    private readonly remake: (setup: Setup, generation: number) => World,
  ) {
    this.grid = setup.grid ?? PLANE
    this.patchwork = new Patchwork(this.grid)
    this.tally = new Int32Array(rule.states)
    if (rule.fillsEmptiness && setup.grid) this.patchwork.stirWholeGrid()
  }

  step(): void {
    const { patchwork, rule, window } = this
    const due = patchwork.takeDuePatches()
    for (const patch of due) {
      patchwork.fillWindow(patch, 'states', window)
      rule.step(window, patch)
      if (rule.parents) this.colourBirths(patch, rule.parents)
    }
    for (const patch of due) patchwork.stir(patch, this.commit(patch))
    if (++this.generation % STEPS_BETWEEN_SWEEPS === 0) patchwork.freeEmptyPatches()
  }

  /** Colours newborns in place, which is safe: births write only empty cells and read only live ones. */
  private colourBirths(patch: Patch, parents: readonly number[]): void {
    const { window, colourWindow } = this
    const { states, next } = patch
    let colours: Int32Array | undefined
    for (let i = 0; i < AREA; i++) {
      if (states[i] || !next[i]) continue
      if (!colours) this.patchwork.fillWindow(patch, 'colours', colourWindow)
      colours = patch.colours ??= new Int32Array(AREA)
      const centre = ((i >> 5) + 1) * WINDOW_SIDE + (i & 31) + 1
      let [red, green, blue, count] = [0, 0, 0, 0]
      for (let p = 0; p < parents.length; p++) {
        const parent = centre + WINDOW_OFFSETS[parents[p]]
        const isLive = +(window[parent] === 1)
        const colour = colourWindow[parent] & -isLive
        red += colour >> 16
        green += (colour >> 8) & 0xff
        blue += colour & 0xff
        count += isLive
      }
      colours[i] = meanColour(red, green, blue, count)
    }
  }

  /** Makes a patch's next generation the current one, and gives the sides that this stirs. */
  private commit(patch: Patch): number {
    const { tally } = this
    const { states, next, width, height } = patch
    const emptyBefore = tally[0]
    let sides = 0
    for (let y = 0; y < height; y++) {
      let changed = 0
      for (let x = 0, i = y * SIDE; x < width; x++, i++) {
        if (states[i] === next[i]) continue
        tally[states[i]]--
        tally[next[i]]++
        changed |= 1 << x
      }
      if (!changed) continue
      const columns = (changed & 1) | 2 | (((changed >>> (width - 1)) & 1) << 2)
      sides |= (y === 0 ? columns : 0) | (columns << 3) | (y === height - 1 ? columns << 6 : 0)
    }
    patch.population += emptyBefore - tally[0]
    patch.states = next
    patch.next = states
    return sides
  }

  put(cells: Cells, colour: Rgb): void {
    const { grid, patchwork, rule, tally } = this
    forEachRunWithin(cells, grid, (left, top, length, state, own) => {
      if (state >= rule.states) return
      const y = top - grid.y
      for (let x = left - grid.x, end = x + length, count; x < end; x += count) {
        count = Math.min(end - x, SIDE - (x & 31))
        if (!state && !patchwork.patches.has(patchKey(x, y))) continue
        const patch = patchwork.patchAt(x, y)
        const first = (y & 31) * SIDE + (x & 31)
        for (let i = first; i < first + count; i++) {
          tally[patch.states[i]]--
          patch.population += Math.sign(state) - Math.sign(patch.states[i])
          patch.states[i] = state
        }
        tally[state] += count
        if (rule.parents) patch.colours ??= new Int32Array(AREA)
        patch.colours?.fill(own === NO_COLOUR ? colour : own, first, first + count)
        patchwork.stir(patch, ALL_SIDES)
      }
    })
  }

  setParameters(parameters: Parameters): World {
    const world = this.remake({ ...this.setup, parameters }, this.generation)
    world.put(this.cells(), NO_COLOUR)
    return world
  }

  forEachCell(region: Rect, visit: CellVisitor): void {
    for (const patch of this.patchwork.patches.values()) {
      if (!patch.population) continue
      const { x, y, width, height } = overlap(region, this.rectOf(patch))
      for (let row = y; row < y + height; row++) this.visitRow(patch, x, row, width, visit)
    }
  }

  cells(): Cells {
    const writer = new CellsWriter()
    const add: CellVisitor = (x, y, state, colour) => writer.add(x, y, 1, state, colour)
    const patches = [...this.patchwork.patches.values()].sort((a, b) => a.top - b.top || a.left - b.left)
    for (let first = 0, end = 0; first < patches.length; first = end) {
      while (patches[end]?.top === patches[first].top) end++
      const { y: top, height } = this.rectOf(patches[first])
      for (let y = top; y < top + height; y++) {
        for (let i = first; i < end; i++)
          this.visitRow(patches[i], this.grid.x + patches[i].left, y, patches[i].width, add)
      }
    }
    return writer.finish()
  }

  counts(): number[] {
    const [, ...counts] = this.tally
    const { width = 0, height = 0 } = this.setup.grid ?? this.bounds() ?? {}
    return [width * height - counts.reduce((sum, count) => sum + count, 0), ...counts]
  }

  bounds(): Rect | null {
    const extent = new Extent()
    const add: CellVisitor = (x, y) => extent.add(x, y, 1, 1)
    for (const patch of this.patchwork.patches.values()) {
      const { x, y, width, height } = this.rectOf(patch)
      if (!patch.population || extent.covers(x, y, width, height)) continue
      for (let row = y; row < y + height; row++) this.visitRow(patch, x, row, width, add)
    }
    return extent.rect()
  }

  memoryBytes(): number {
    return this.patchwork.patches.size * patchBytes(!!this.rule.parents)
  }

  hash(): string {
    return hashCells(this).digest()
  }

  save(): Uint8Array {
    return this.cells()
  }

  private rectOf({ left, top, width, height }: Patch): Rect {
    return { x: this.grid.x + left, y: this.grid.y + top, width, height }
  }

  private visitRow({ states, colours }: Patch, left: number, y: number, width: number, visit: CellVisitor): void {
    let i = ((y - this.grid.y) & 31) * SIDE + ((left - this.grid.x) & 31)
    for (let x = left; x < left + width; x++, i++) if (states[i]) visit(x, y, states[i], colours?.[i] ?? NO_COLOUR)
  }
}
