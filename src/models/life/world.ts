import { CellsWriter, forEachRun, type Cells } from '../../world/cells'
import { NO_COLOUR, type Rgb } from '../../world/colour'
import { hashCells } from '../../world/hash'
import { Extent, type Rect } from '../../world/rect'
import type { CellVisitor, Parameters, Setup, World } from '../../world/world'
import { Kernel } from './kernel'
import { Plane } from './plane'
import { ruleOf } from './rule'
import { bitSpan, COLOUR_BYTES, countBits, lowestBit, SIZE, TILE_BYTES, type Tile } from './tile'

/** Whether a setup is on the plane, with two states and a rule that only counts all eight neighbours. */
export const fitsInBits = ({ grid, parameters }: Setup): boolean =>
  !grid && /^B\d*\/S\d*$/.test(String(parameters.rule))

const kernelFor = (setup: Setup): Kernel => new Kernel(ruleOf(setup.parameters))

/** The fast way to run Life, at one bit a cell. */
export class BitWorld implements World {
  private readonly plane = new Plane()
  private kernel: Kernel

  /** `remake` gives an empty world for a rule that does not fit in bits. */
  constructor(
    public setup: Setup,
    public generation: number,
    private readonly remake: (setup: Setup, generation: number) => World,
  ) {
    this.kernel = kernelFor(setup)
  }

  step(): void {
    this.plane.step(this.kernel)
    this.generation++
  }

  put(cells: Cells, colour: Rgb): void {
    forEachRun(cells, (x, y, length, state, own) => {
      if (state <= 1) this.plane.setRun(x, y, length, state === 0 ? null : own === NO_COLOUR ? colour : own)
    })
  }

  setParameters(parameters: Parameters): World {
    const setup = { ...this.setup, parameters }
    if (!fitsInBits(setup)) {
      const world = this.remake(setup, this.generation)
      world.put(this.cells(), NO_COLOUR)
      return world
    }
    this.setup = setup
    this.kernel = kernelFor(setup)
    this.plane.stirAll()
    return this
  }

  forEachCell(region: Rect, visit: CellVisitor): void {
    for (const tile of this.plane.tiles.values()) {
      const left = region.x - tile.column * SIZE
      const top = region.y - tile.row * SIZE
      const inside = bitSpan(left, left + region.width)
      const bottom = inside ? Math.min(top + region.height, SIZE) : 0
      for (let y = Math.max(top, 0); y < bottom; y++) visitRow(tile, y, inside, visit)
    }
  }

  cells(): Cells {
    const writer = new CellsWriter()
    const add: CellVisitor = (x, y, state, colour) => writer.add(x, y, 1, state, colour)
    const tiles = [...this.plane.tiles.values()].sort((a, b) => a.row - b.row || a.column - b.column)
    for (let first = 0, end = 0; first < tiles.length; first = end) {
      while (tiles[end]?.row === tiles[first].row) end++
      for (let y = 0; y < SIZE; y++) for (let i = first; i < end; i++) visitRow(tiles[i], y, -1, add)
    }
    return writer.finish()
  }

  counts(): number[] {
    let alive = 0
    for (const { rows } of this.plane.tiles.values()) for (let y = 0; y < SIZE; y++) alive += countBits(rows[y])
    const bounds = this.bounds()
    return [bounds ? bounds.width * bounds.height - alive : 0, alive]
  }

  bounds(): Rect | null {
    const extent = new Extent()
    for (const { rows, column, row } of this.plane.tiles.values()) {
      if (extent.covers(column * SIZE, row * SIZE, SIZE, SIZE)) continue
      const top = rows.findIndex(Boolean)
      if (top < 0) continue
      const columns = rows.reduce((all, bits) => all | bits)
      const left = lowestBit(columns)
      const width = SIZE - Math.clz32(columns) - left
      extent.add(column * SIZE + left, row * SIZE + top, width, rows.findLastIndex(Boolean) + 1 - top)
    }
    return extent.rect()
  }

  memoryBytes(): number {
    let bytes = 0
    for (const tile of this.plane.tiles.values()) bytes += TILE_BYTES + (tile.colours ? COLOUR_BYTES : 0)
    return bytes
  }

  hash(): string {
    return hashCells(this).digest()
  }

  save(): Uint8Array {
    return this.cells()
  }
}

function visitRow(tile: Tile, y: number, mask: number, visit: CellVisitor): void {
  for (let bits = tile.rows[y] & mask; bits; bits &= bits - 1) {
    const x = lowestBit(bits)
    visit(tile.column * SIZE + x, tile.row * SIZE + y, 1, tile.colourAt(x, y))
  }
}
