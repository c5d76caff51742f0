import { equalityDeep } from 'lib0/function'
import type { Board } from '../room/board'
import type { Drawing } from '../room/in-flight'
import type { Sight } from '../room/replaying/lookback'
import type { Room } from '../room/room'
import type { BoardState } from '../timeline/board-state'
import { stateAt } from '../timeline/moment'
import type { Picture } from '../world/picture'
import { Problem } from '../world/problem'
import type { Point, Rect } from '../world/rect'
import type { Appearance } from './appearance'
import { Camera, type Pose } from './camera'
import { Feed } from './feed'
import { listenForGestures, type GestureTarget } from './gestures'
import { Hand, type Ink, type Tool } from './hand'
import { Painter } from './painter'

/** Further out than this a stroke would be a guess, so dragging moves the view. */
const LEAST_SCALE_FOR_STROKES = 0.5

export interface Figures {
  generation: number
  population: number
}

export interface BoardViewOptions {
  room: Room
  board: Board
  /** An element that lies where no control covers the canvas. */
  stage: Element
  /** Where the camera was left. */
  pose?: Pose
  appearanceOf(state: BoardState): Appearance
  moved(pose: Pose): void
  counted(figures: Figures): void
  stamped(): void
  selected(region: Rect): void
  failed(error: unknown): void
}

/** A board on a canvas: the engine's latest picture, the drawings that it lacks, and the tool in hand. */
export class BoardView implements GestureTarget {
  readonly camera = new Camera()
  private readonly painter: Painter
  private readonly hand: Hand
  private readonly feed: Feed
  private readonly ended = new AbortController()
  /** The state that the painter's appearance comes from, and the one that the camera was last suited to. */
  private dressedFor: BoardState
  private framedFor?: BoardState
  private drawings: Drawing[] = []
  private isCameraMoved = false
  private cursor?: Point
  private frame?: number

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly options: BoardViewOptions,
  ) {
    const { room, board, pose } = options
    const { signal } = this.ended
    this.dressedFor = board.state
    this.painter = new Painter(canvas, this.camera, options.appearanceOf(board.state), () => this.repaint())
    this.hand = new Hand(board, { ...options, changed: () => this.repaint() })
    this.feed = new Feed(board)
    listenForGestures(canvas, this, signal)
    if (pose) {
      this.camera.pose = pose
      this.framedFor = board.state
      this.isCameraMoved = true
    }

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

  /** Shows the board's past, or without a sight the board again. */
  watch(sight: Sight = this.options.board): void {
    this.feed.sight = sight
    this.repaint()
  }

  /** Call it when the theme, or anything else that `appearanceOf` goes by, has changed. */
  dress(state = this.dressedFor): void {
    this.painter.appearance = this.options.appearanceOf((this.dressedFor = state))
    this.repaint()
  }

  async fit(): Promise<void> {
    const { grid, bounds } = await this.options.board.summary()
    this.show(grid ?? bounds)
  }

  show(bounds: Rect | null): void {
    const [stage, canvas] = [this.options.stage, this.canvas].map((element) => element.getBoundingClientRect())
    this.camera.stage = { x: stage.x - canvas.x, y: stage.y - canvas.y, width: stage.width, height: stage.height }
    this.camera.fit(bounds)
    this.cameraMoved()
  }

  pan(dx: number, dy: number): void {
    this.camera.pan(dx, dy)
    this.isCameraMoved = true
    this.cameraMoved()
  }

  zoom(factor: number, anchor?: Point): void {
    this.camera.zoom(factor, anchor)
    this.isCameraMoved = true
    this.cameraMoved()
  }

  press(point: Point, withEraser: boolean): boolean {
    if (!this.canUseTool) return false
    this.pressAt(this.camera.cellAt(point), withEraser)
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
    this.cursor = undefined
    this.repaint()
  }

  /** Moves the keyboard's cell cursor, which starts in the middle and takes the view along. Gives what it is on. */
  moveCursor(dx: number, dy: number): Point & { state: number } {
    const { camera } = this
    const { x, y } = this.cursor ?? this.hand.over ?? camera.cellAt({ x: camera.width / 2, y: camera.height / 2 })
    const cursor = (this.cursor = { x: x + dx, y: y + dy })
    const stage = this.options.stage.getBoundingClientRect()
    const canvas = this.canvas.getBoundingClientRect()
    const seen = camera.toScreen({ x: cursor.x + 0.5, y: cursor.y + 0.5 })
    const back = (at: number, start: number, length: number): number =>
      Math.min(Math.max(at, start), start + length) - at
    this.pan(back(seen.x, stage.x - canvas.x, stage.width), back(seen.y, stage.y - canvas.y, stage.height))
    this.hand.drag(cursor)
    return { ...cursor, state: this.feed.stateOf(cursor) }
  }

  /** Uses the tool at the cell cursor. A selection takes two uses, one at each corner. */
  useCursor(): void {
    const { hand } = this
    if (hand.tool.kind === 'pan') return
    const { isSelecting } = hand
    if (!isSelecting) this.pressAt(this.moveCursor(0, 0), false)
    if (isSelecting || !hand.isSelecting) this.release()
  }

  private pressAt({ x, y }: Point, withEraser: boolean): void {
    const { value, layer } = this.hand.ink
    this.hand.press({ x, y }, withEraser || (!layer && this.feed.stateOf({ x, y }) === value))
    this.isCameraMoved = true
    this.repaint()
  }

  private cameraMoved(): void {
    if (this.isOpen) this.options.moved(this.camera.pose)
    this.repaint()
  }

  private get canUseTool(): boolean {
    const { kind } = this.hand.tool
    return kind === 'stamp' || kind === 'select' || (kind !== 'pan' && this.camera.scale >= LEAST_SCALE_FOR_STROKES)
  }

  private get isOpen(): boolean {
    const { room, board } = this.options
    return !this.ended.signal.aborted && !room.closed && room.boards.includes(board)
  }

  private get needsPicture(): boolean {
    return !this.feed.isFetching && !this.feed.isCurrent(this.camera.viewport(), this.painter.appearance.style)
  }

  private repaintIfChanged(): void {
    if (!this.isOpen) return
    const drawings = this.feed.missingDrawings()
    const isSame =
      drawings.length === this.drawings.length && drawings.every((drawing, i) => drawing === this.drawings[i])
    if (!isSame || this.needsPicture) this.repaint()
  }

  private repaint(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined
      if (!this.isOpen) return
      this.paint()
      if (this.needsPicture) void this.fetchPicture()
    })
  }

  private paint(): void {
    const { painter, hand } = this
    const player = this.options.board.colour
    this.drawings = this.feed.missingDrawings()
    painter.begin()
    for (const { cells, colour, layer } of this.drawings) painter.cells(cells, colour, layer)
    hand.paintWork(painter, player)
    painter.backdrop()
    painter.grid()
    hand.paintTool(painter, player)
  }

  /** Nobody should face an empty screen while the life is elsewhere, or a corner of a grid that is new to them. */
  private isOutOfSight(picture: Picture, { setup }: BoardState): boolean {
    const before = this.framedFor?.setup
    if (!equalityDeep(setup.grid, before?.grid) || (before && before.model !== setup.model)) return true
    const isFirstLife = !this.feed.picture?.population && picture.population > 0
    return isFirstLife && !this.isCameraMoved && !picture.pixels.some(Boolean)
  }

  private async fetchPicture(): Promise<void> {
    const { feed, painter, options } = this
    try {
      await feed.fetch(this.camera.viewport(), painter.appearance.style, async (picture) => {
        if (!this.isOpen) return
        const state = picture.moment ? stateAt(picture.moment) : options.board.state
        const { setup, notes, origin } = this.dressedFor
        if (feed.sight === options.board) {
          if (this.isOutOfSight(picture, state)) await this.fit()
          this.framedFor = state
        }
        if (state.setup !== setup || state.notes !== notes || state.origin !== origin) this.dress(state)
        painter.setPicture(picture, state.origin !== origin)
        options.counted({ generation: picture.generation, population: picture.population })
      })
      this.repaint()
    } catch (error) {
      if (this.isOpen && !(error instanceof Problem)) options.failed(error)
    }
  }
}
