import { CellsWriter, type Cells } from '../world/cells'
import type { Point } from '../world/rect'

/** The cells that one drag has touched, all set to one state. */
export class Stroke {
  private readonly touched = new Map<string, Point>()
  private last: Point

  constructor(
    start: Point,
    readonly state: number,
  ) {
    this.last = start
    this.extendTo(start)
  }

  /** Pointer samples may lie far apart, so the cells between them are filled in. */
  extendTo(end: Point): void {
    const { last } = this
    const steps = Math.max(Math.abs(end.x - last.x), Math.abs(end.y - last.y), 1)
    for (let i = 1; i <= steps; i++) {
      const x = last.x + Math.round(((end.x - last.x) * i) / steps)
      const y = last.y + Math.round(((end.y - last.y) * i) / steps)
      this.touched.set(`${x},${y}`, { x, y })
    }
    this.last = end
  }

  cells(): Cells {
    const writer = new CellsWriter()
    const inReadingOrder = [...this.touched.values()].sort((a, b) => a.y - b.y || a.x - b.x)
    for (const { x, y } of inReadingOrder) writer.add(x, y, 1, this.state)
    return writer.finish()
  }
}
