import { CellsWriter, forEachRun, type Cells } from '../../world/cells'
import { NO_COLOUR, type Rgb } from '../../world/colour'
import { hashCells } from '../../world/hash'
import { Extent, type Rect } from '../../world/rect'
import type { CellVisitor, Parameters, Setup, World } from '../../world/world'
import { Kernel } from './kernel'
import { Plane } from './plane'
import { parseRule } from './rule'
import { bitSpan, COLOUR_BYTES, countBits, lowestBit, SIZE, TILE_BYTES, type Tile } from './tile'

const kernelFor = (setup: Setup): Kernel => new Kernel(parseRule(String(setup.parameters.rule)))

export class LifeWorld implements World {
  private readonly plane = new Plane()
  private kernel: Kernel

  constructor(
    public setup: Setup,
    public generation: number,
  ) {
    this.kernel = kernelFor(setup)
  }

  step(): void {
    this.plane.step(this.kernel)
    this.generation++
  }

  put(cells: Cells, colour: Rgb): void {
    forEachRun(cells, (x, y, length, state, own) => {
      this.plane.setRun(x, y, length, state === 0 ? null : own === NO_COLOUR ? colour : own)
    })
  }

  setParameters(parameters: Parameters): void {
    this.setup = { ...this.setup, parameters }
    this.kernel = kernelFor(this.setup)
    this.plane.stirAll()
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
