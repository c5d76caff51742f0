import type { Board } from '../room/board'
import { clipCells, measureCells, moveCells, type Cells } from '../world/cells'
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
  name?: string
}

/** What a stroke lays down: a state, or with a layer a level of ground. */
export interface Ink {
  value: number
  layer?: string
}

export type Tool = { kind: 'draw' | 'erase' | 'pan' } | { kind: 'select'; region?: Rect } | StampTool

export function stampTool(pattern: Pattern, name?: string): StampTool | undefined {
  const { bounds } = measureCells(pattern.cells)
  return bounds ? { kind: 'stamp', pattern, bounds, name } : undefined
}

/** The tool that a person holds over the board, and what it has done that is not an edit yet. It works in cells. */
export class Hand {
  tool: Tool = { kind: 'draw' }
  ink: Ink = { value: 1 }
  over?: Point
  selection?: Rect
  private stroke?: Stroke
  /** The corner from which a selection is being dragged. */
  private anchor?: Point
  /** Released, but not in the document yet. */
  private readonly landing = new Map<Cells, Ink['layer']>()

  constructor(
    private readonly board: Board,
    private readonly events: {
      changed(): void
      stamped(): void
      selected(region: Rect): void
      failed(error: unknown): void
    },
  ) {}

  get isSelecting(): boolean {
    return this.anchor !== undefined
  }

  /** The first cell decides whether a stroke draws or erases, so going back over it changes nothing. */
  press(cell: Point, erases: boolean): void {
    this.over = cell
    if (this.tool.kind === 'select') this.selection = spanning((this.anchor = cell), cell)
    else if (this.tool.kind !== 'stamp')
      this.stroke = new Stroke(cell, erases || this.tool.kind === 'erase' ? 0 : this.ink.value)
  }

  drag(cell: Point): void {
    this.over = cell
    this.stroke?.extendTo(cell)
    if (this.anchor) this.selection = spanning(this.anchor, cell)
  }

  /** A stroke lands whole, so that its first cells do not die before its last are drawn. */
  release(): void {
    const { stroke, tool, over } = this
    if (this.anchor) this.events.selected(this.selection!)
    this.stroke = this.anchor = undefined
    if (stroke) return this.land(stroke.cells(), this.ink.layer)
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
    if (this.anchor) this.selection = undefined
    this.stroke = this.anchor = this.over = undefined
  }

  paintWork(painter: Painter, colour: Rgb): void {
    for (const [cells, layer] of this.landing)
      if (cells.length <= MOST_OVERLAY_BYTES) painter.cells(cells, colour, layer)
    if (this.stroke) painter.cells(this.onBoard(this.stroke.cells()), colour, this.ink.layer)
  }

  paintTool(painter: Painter, colour: Rgb): void {
    const { tool, over } = this
    if (this.selection) painter.highlight(this.selection, colour)
    if (!over || tool.kind === 'pan') return
    if (tool.kind !== 'stamp') return painter.outline({ ...over, width: 1, height: 1 }, colour)
    const place = placeOf(tool, over)
    if (tool.pattern.cells.length > MOST_OVERLAY_BYTES || !contains(WHOLE_PLANE, place))
      return painter.outline(place, colour)
    painter.cells(
      this.onBoard(moveCells(tool.pattern.cells, place.x - tool.bounds.x, place.y - tool.bounds.y)),
      colour,
      undefined,
      PREVIEW_OPACITY,
    )
  }

  private onBoard(cells: Cells): Cells {
    const { grid } = this.board.state.setup
    return grid ? clipCells(cells, grid) : cells
  }

  private land(drawn: Cells, layer?: string): void {
    const cells = this.onBoard(drawn)
    if (!measureCells(cells).bounds) return
    this.landing.set(cells, layer)
    void this.board
      .draw(cells, layer)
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

function spanning(a: Point, b: Point): Rect {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  }
}
