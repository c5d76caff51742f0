import { CellsWriter, type Cells } from '../world/cells'
import { nearestHexagon, stepsOver } from '../world/hexagons'
import { spanning, type Point, type Rect } from '../world/rect'

/** From its first cell up to, but not including, its last. */
type Span = [number, number]

/** What a brush covers around the cell that it is on. From a size of 4 it is round, and among hexagons it is one itself. */
export function footprintOf(size: number, isHexagonal = false): Rect[] {
  const start = -Math.floor((size - 1) / 2)
  return Array.from({ length: size }, (_, row) => {
    const y = start + row
    if (isHexagonal) return { x: start + Math.max(y, 0), y, width: size - Math.abs(y), height: 1 }
    const [radius, down] = [size / 2, row + 0.5 - size / 2]
    const inset = size < 4 ? 0 : Math.round(radius - Math.sqrt(radius * radius - down * down))
    return { x: start + inset, y, width: size - 2 * inset, height: 1 }
  })
}

/** The cells that a brush has touched, all set to one state. */
export class Stroke {
  private readonly rows = new Map<number, Span[]>()
  private readonly footprint: Rect[]
  private last: Point
  private packed?: Cells

  constructor(
    start: Point,
    readonly state: number,
    brush = 1,
    private readonly isHexagonal = false,
  ) {
    this.footprint = footprintOf(brush, isHexagonal)
    this.last = start
    this.extendTo(start)
  }

  /** Pointer samples may lie far apart, so the cells between them are filled in. */
  extendTo(end: Point): this {
    const { last } = this
    const [dx, dy] = [end.x - last.x, end.y - last.y]
    const steps = Math.max(this.isHexagonal ? stepsOver(dx, dy) : 0, Math.abs(dx), Math.abs(dy), 1)
    for (let i = 1; i <= steps; i++) {
      const exact = { x: (dx * i) / steps, y: (dy * i) / steps }
      const step = this.isHexagonal ? nearestHexagon(exact) : { x: Math.round(exact.x), y: Math.round(exact.y) }
      const [x, y] = [last.x + step.x, last.y + step.y]
      for (const row of this.footprint) this.cover(y + row.y, [x + row.x, x + row.x + row.width])
    }
    this.last = end
    return this
  }

  /** Goes round the rectangle between where it is and the opposite corner. */
  surround(corner: Point, isFilled: boolean): this {
    const start = this.last
    for (const next of [{ x: corner.x, y: start.y }, corner, { x: start.x, y: corner.y }, start]) this.extendTo(next)
    const { x, y, width, height } = spanning(start, corner)
    if (isFilled) for (let row = y; row < y + height; row++) this.cover(row, [x, x + width])
    return this
  }

  /** The same array for as long as the stroke does not grow. */
  cells(): Cells {
    if (this.packed) return this.packed
    const writer = new CellsWriter()
    for (const [y, spans] of [...this.rows].sort(([a], [b]) => a - b)) {
      for (const [from, to] of spans.sort(([a], [b]) => a - b)) writer.add(from, y, to - from, this.state)
    }
    return (this.packed = writer.finish())
  }

  private cover(y: number, span: Span): void {
    const spans = this.rows.get(y) ?? []
    if (spans.some(([from, to]) => from <= span[0] && span[1] <= to)) return
    const touching = spans.filter(([from, to]) => from <= span[1] && span[0] <= to)
    const ends = [span, ...touching].flat()
    this.rows.set(y, [...spans.filter((other) => !touching.includes(other)), [Math.min(...ends), Math.max(...ends)]])
    this.packed = undefined
  }
}
