import { equalityDeep } from 'lib0/function'
import type { Board, Drawing } from '../room/board'
import type { Room } from '../room/room'
import type { BoardState } from '../timeline/board-state'
import { isSameMoment, stateAt, type Moment } from '../timeline/moment'
import { forEachRun } from '../world/cells'
import type { Picture } from '../world/picture'
import { Problem } from '../world/problem'
import type { Point, Rect } from '../world/rect'
import { Appearance } from './appearance'
import { Camera } from './camera'
import { listenForGestures, type GestureTarget } from './gestures'
import { Hand, MOST_OVERLAY_BYTES, type Ink, type Tool } from './hand'
import { Painter } from './painter'

/** Further out than this a stroke would be a guess, so dragging moves the view. */
const LEAST_SCALE_FOR_STROKES = 0.5

export interface BoardViewEvents {
  counted(figures: { generation: number; population: number }): void
  stamped(): void
  selected(region: Rect): void
  failed(error: unknown): void
}

/** A board on a canvas: the engine's latest picture, the drawings that it lacks, and the tool in hand. */
export class BoardView implements GestureTarget {
  readonly camera = new Camera()
  private readonly painter: Painter
  private readonly hand: Hand
  private readonly ended = new AbortController()
  private picture?: Picture & { moment: Moment | null }
  /** The state that the painter's appearance comes from. */
  private dressedFor?: BoardState
  private drawings: Drawing[] = []
  private isFetching = false
  private isCameraMoved = false
  private frame?: number

  constructor(
    canvas: HTMLCanvasElement,
    /** An element that lies where no control covers the canvas. */
    private readonly stage: Element,
    private readonly room: Room,
    private readonly board: Board,
    private readonly events: BoardViewEvents,
  ) {
    const { signal } = this.ended
    this.painter = new Painter(canvas, this.camera, new Appearance(board.state), () => this.repaint())
    this.hand = new Hand(board, { ...events, changed: () => this.repaint() })
    listenForGestures(canvas, this, signal)
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => this.repaint(), { signal })

    const measure = (): void => {
      Object.assign(this.camera, { width: canvas.clientWidth, height: canvas.clientHeight })
      this.repaint()
    }
    measure()
    const sizes = new ResizeObserver(measure)
    sizes.observe(canvas)
    const unsubscribe = room.subscribe(() => this.repaintIfChanged())
    signal.addEventListener('abort', () => {
      sizes.disconnect()
      unsubscribe()
    })
  }

  destroy(): void {
    this.ended.abort()
  }

  setTool(tool: Tool, ink: Ink): void {
    Object.assign(this.hand, { tool, ink, selection: tool.kind === 'select' ? tool.region : undefined })
    this.repaint()
  }

  async fit(): Promise<void> {
    const { grid, bounds } = await this.board.summary()
    this.show(grid ?? bounds)
  }

  show(bounds: Rect | null): void {
    this.camera.stage = this.stage.getBoundingClientRect()
    this.camera.fit(bounds)
    this.repaint()
  }

  pan(dx: number, dy: number): void {
    this.camera.pan(dx, dy)
    this.isCameraMoved = true
    this.repaint()
  }

  zoom(factor: number, anchor?: Point): void {
    this.camera.zoom(factor, anchor)
    this.isCameraMoved = true
    this.repaint()
  }

  press(point: Point, withEraser: boolean): boolean {
    if (!this.canUseTool) return false
    const cell = this.camera.cellAt(point)
    const { value, layer } = this.hand.ink
    this.hand.press(cell, withEraser || (!layer && this.stateOf(cell) === value))
    this.isCameraMoved = true
    this.repaint()
    return true
  }

  drag(point: Point): void {
    if (this.canUseTool) this.hand.drag(this.camera.cellAt(point))
    this.repaint()
  }

  release(): void {
    this.hand.release()
    this.repaint()
  }

  cancel(): void {
    this.hand.cancel()
    this.repaint()
  }

  hover(point: Point | undefined): void {
    this.hand.over = point && this.camera.cellAt(point)
    this.repaint()
  }

  private get canUseTool(): boolean {
    const { kind } = this.hand.tool
    return kind === 'stamp' || kind === 'select' || (kind !== 'pan' && this.camera.scale >= LEAST_SCALE_FOR_STROKES)
  }

  private get isOpen(): boolean {
    return !this.ended.signal.aborted && !this.room.closed && this.room.boards.includes(this.board)
  }

  private get isPictureCurrent(): boolean {
    const { picture } = this
    const { shown } = this.board
    return (
      !!picture &&
      !!shown &&
      isSameMoment(picture.moment, shown) &&
      equalityDeep(picture.viewport, this.camera.viewport())
    )
  }

  private missingDrawings(): Drawing[] {
    return this.board
      .drawingsAfter(this.picture?.moment ?? null)
      .filter(({ cells }) => cells.length <= MOST_OVERLAY_BYTES)
  }

  /** As this person sees it, with what is drawn over the picture. */
  private stateOf(cell: Point): number {
    let shown = 0
    if (this.picture?.viewport.block === 1) {
      const { viewport, looks } = this.picture
      shown = looks[(cell.y - viewport.y) * viewport.width + cell.x - viewport.x]
    }
    for (const { cells } of this.missingDrawings().filter(({ layer }) => !layer)) {
      forEachRun(cells, (x, y, length, state) => {
        if (y === cell.y && x <= cell.x && cell.x < x + length) shown = state
      })
    }
    return shown
  }

  private repaintIfChanged(): void {
    if (!this.isOpen) return
    const drawings = this.missingDrawings()
    const isSame =
      drawings.length === this.drawings.length && drawings.every((drawing, i) => drawing === this.drawings[i])
    if (!isSame || (!this.isPictureCurrent && !this.isFetching)) this.repaint()
  }

  private repaint(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined
      if (!this.isOpen) return
      this.paint()
      if (!this.isPictureCurrent && !this.isFetching) void this.fetchPicture()
    })
  }

  private paint(): void {
    const { painter, hand } = this
    this.drawings = this.missingDrawings()
    painter.begin()
    for (const { cells, colour, layer } of this.drawings) painter.cells(cells, colour, layer)
    hand.paintWork(painter, this.board.colour)
    painter.backdrop()
    painter.grid()
    hand.paintTool(painter, this.board.colour)
  }

  /** Nobody should face an empty screen while the life is elsewhere, or a corner of a grid that is new to them. */
  private isOutOfSight(picture: Picture, { setup }: BoardState): boolean {
    const before = this.dressedFor?.setup
    if (!equalityDeep(setup.grid, before?.grid) || (before && before.model !== setup.model)) return true
    const isFirstLife = !this.picture?.population && picture.population > 0
    return isFirstLife && !this.isCameraMoved && !picture.pixels.some(Boolean)
  }

  private async fetchPicture(): Promise<void> {
    this.isFetching = true
    try {
      const picture = await this.board.picture(this.camera.viewport())
      if (!this.isOpen) return
      const state = picture.moment ? stateAt(picture.moment) : this.board.state
      if (this.isOutOfSight(picture, state)) await this.fit()
      if (state.setup !== this.dressedFor?.setup || state.notes !== this.dressedFor.notes) {
        this.painter.appearance = new Appearance((this.dressedFor = state))
      }
      this.picture = picture
      this.painter.setPicture(picture)
      this.events.counted({ generation: picture.generation, population: picture.population })
      this.repaint()
    } catch (error) {
      if (this.isOpen && !(error instanceof Problem)) this.events.failed(error)
    } finally {
      this.isFetching = false
    }
  }
}
