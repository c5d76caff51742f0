import type { Board } from '../room/board'
import { measureCells, moveCells, type Cells } from '../world/cells'
import type { Rgb } from '../world/colour'
import type { Pattern } from '../world/pattern'
import { contains, WHOLE_PLANE, type Point, type Rect } from '../world/rect'
import type { Painter } from './painter'
import { Stroke } from './stroke'

/** More cells than this are too slow to draw run by run in every frame. */
export const MOST_OVERLAY_BYTES = 40_000
const PREVIEW_OPACITY = 0.55

export interface StampTool {
  kind: 'stamp'
  pattern: Pattern
  bounds: Rect
  /** The palette's name for it. A pasted pattern has none. */
  id?: string
}

export type Tool = { kind: 'draw' | 'erase' | 'pan' } | StampTool

export function stampTool(pattern: Pattern, id?: string): StampTool | undefined {
  const { bounds } = measureCells(pattern.cells)
  return bounds ? { kind: 'stamp', pattern, bounds, id } : undefined
}

/** The tool that a person holds over the board, and what it has done that is not an edit yet. It works in cells. */
export class Hand {
  tool: Tool = { kind: 'draw' }
  over?: Point
  private stroke?: Stroke
  /** Released, but not in the document yet. */
  private readonly landing = new Set<Cells>()

  constructor(
    private readonly board: Board,
    private readonly events: { changed(): void; stamped(): void; failed(error: unknown): void },
  ) {}

  /** The first cell decides whether a stroke draws or erases, so going back over it changes nothing. */
  press(cell: Point, erases: boolean): void {
    this.over = cell
    if (this.tool.kind !== 'stamp') this.stroke = new Stroke(cell, erases || this.tool.kind === 'erase' ? 0 : 1)
  }

  drag(cell: Point): void {
    this.over = cell
    this.stroke?.extendTo(cell)
  }

  /** A stroke lands whole, so that its first cells do not die before its last are drawn. */
  release(): void {
    const { stroke, tool, over } = this
    this.stroke = undefined
    if (stroke) return this.land(stroke.cells())
    if (tool.kind !== 'stamp' || !over) return
    const { x, y } = placeOf(tool, over)
    try {
      this.land(moveCells(tool.pattern.cells, x - tool.bounds.x, y - tool.bounds.y))
      this.events.stamped()
    } catch (error) {
      this.events.failed(error)
    }
  }

  cancel(): void {
    this.stroke = this.over = undefined
  }

  paintWork(painter: Painter, colour: Rgb): void {
    for (const cells of this.landing) if (cells.length <= MOST_OVERLAY_BYTES) painter.cells(cells, colour)
    if (this.stroke) painter.cells(this.stroke.cells(), colour)
  }

  paintTool(painter: Painter, colour: Rgb): void {
    const { tool, over } = this
    if (!over || tool.kind === 'pan') return
    if (tool.kind !== 'stamp') return painter.outline({ ...over, width: 1, height: 1 }, colour)
    const place = placeOf(tool, over)
    if (tool.pattern.cells.length > MOST_OVERLAY_BYTES || !contains(WHOLE_PLANE, place))
      return painter.outline(place, colour)
    painter.cells(
      moveCells(tool.pattern.cells, place.x - tool.bounds.x, place.y - tool.bounds.y),
      colour,
      PREVIEW_OPACITY,
    )
  }

  private land(cells: Cells): void {
    this.landing.add(cells)
    void this.board
      .draw(cells)
      .catch(this.events.failed)
      .finally(() => {
        this.landing.delete(cells)
        this.events.changed()
      })
  }
}

/** A stamp is held by its middle. */
function placeOf({ bounds: { width, height } }: StampTool, over: Point): Rect {
  return { x: over.x - Math.floor(width / 2), y: over.y - Math.floor(height / 2), width, height }
}
