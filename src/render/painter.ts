import { forEachRun, type Cells } from '../world/cells'
import { MID_GREY, toHex, type Rgb } from '../world/colour'
import { isSimple } from '../world/grid'
import { ROW_HEIGHT } from '../world/hexagons'
import type { Picture } from '../world/picture'
import { overlap, shifted, type Point, type Rect } from '../world/rect'
import type { Appearance } from './appearance'
import type { Camera } from './camera'
import { traceHexagon } from './hexagons'
import { isShaped, Shapes, type CanvasRect } from './shapes'
import { spriteOf, type Sprite } from './sprite'
import { Trail } from './trail'

/** In pixels a cell. A board that is full of colour needs larger cells before lines help. */
const GRID_FROM_SCALE = { sparse: 5, full: 14 }
const SHAPES_FROM_SCALE = 6
/** More hexagons than this on screen are too slow to draw one by one, and too small to tell from slanted squares. */
const MOST_HEXAGONS = 60_000
const CELLS_PER_BOLD_LINE = 10
const GROUND_OPACITY = 0.6
/** An edge that wraps is dashed, and a mirror dotted. */
const EDGE_DASHES: Record<string, number[]> = { finite: [], toroidal: [6, 5], mirror: [2, 2] }

/** More cells than this are too slow to draw run by run in every frame. */
const MOST_BYTES_RUN_BY_RUN = 8000

interface CellOptions {
  layer?: string
  offset?: Point
  opacity?: number
  /** Whether all take the colour that is given, whatever their states. */
  isTinted?: boolean
}

/** Draws on the board's canvas. Its colours are the canvas's CSS colours, so it follows the theme. */
export class Painter {
  private readonly context: CanvasRenderingContext2D
  private readonly images = {
    cells: document.createElement('canvas'),
    trail: document.createElement('canvas'),
    ground: document.createElement('canvas'),
  }
  private readonly trail = new Trail()
  private readonly sprites = new WeakMap<Cells, Sprite>()
  private readonly shapes: Shapes
  private picture?: Picture
  private ratio = 1

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly camera: Camera,
    public appearance: Appearance,
    changed: () => void,
  ) {
    this.context = canvas.getContext('2d')!
    this.shapes = new Shapes(changed)
  }

  /** `isAfresh` says that the board has been loaded or cleared since the last picture. */
  setPicture(picture: Picture, isAfresh: boolean): void {
    const columns = picture.viewport.width / picture.viewport.block
    putPixels(this.images.cells, new ImageData(picture.pixels, columns))
    if (picture.ground) putPixels(this.images.ground, new ImageData(picture.ground, columns))
    const { fade } = this.appearance
    if (isAfresh || !fade) this.trail.forget()
    if (fade) putPixels(this.images.trail, new ImageData(this.trail.add(picture, fade), columns))
    this.picture = picture
  }

  /** Starts a frame with the last picture's cells, wherever the camera now puts them. */
  begin(): void {
    const { canvas, context, camera } = this
    this.ratio = devicePixelRatio
    const [width, height] = [camera.width, camera.height].map((side) => Math.round(side * this.ratio))
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
    context.clearRect(0, 0, width, height)
    context.imageSmoothingEnabled = false
    if (this.showsShapes || (this.showsHexagons && this.picture?.viewport.block === 1)) this.drawShapes()
    else this.drawImage(this.images.cells)
  }

  /** Cells that are not in the picture. With a layer, their states are its levels. */
  cells(cells: Cells, player: Rgb, { layer, offset, opacity = 1, isTinted }: CellOptions = {}): void {
    const { context, appearance, visibleBoard } = this
    const ground = appearance.model.layers?.find(({ name }) => name === layer)
    const colourOf = (state: number, own: Rgb): Rgb =>
      ground?.colour ?? (isTinted ? player : appearance.colourOf(state, own, player))
    context.globalAlpha = ground ? GROUND_OPACITY : opacity
    if (cells.length > MOST_BYTES_RUN_BY_RUN) {
      const sprite = this.sprites.get(cells) ?? spriteOf(cells, colourOf)
      this.sprites.set(cells, sprite)
      this.drawImage(sprite.image, shifted(sprite.area, offset))
    } else {
      forEachRun(cells, (x, y, width, state, own) => {
        const seen = overlap(shifted({ x, y, width, height: 1 }, offset), visibleBoard)
        if (seen.width === 0) return
        context.fillStyle = toHex(colourOf(state, own))
        if (!state && (ground || opacity < 1)) return
        context.globalCompositeOperation = state ? 'source-over' : 'destination-out'
        this.fill(seen)
      })
    }
    context.globalAlpha = 1
    context.globalCompositeOperation = 'source-over'
  }

  /** Puts the fading cells, the ground, and then the colour of state 0, under what has been drawn. */
  backdrop(): void {
    const { context, canvas } = this
    const { grid, looks } = this.appearance
    context.globalCompositeOperation = 'destination-over'
    if (this.appearance.fade) this.drawImage(this.images.trail)
    if (this.picture?.ground) this.drawImage(this.images.ground)
    const [empty] = looks
    const colour = this.showsShapes && isShaped(empty) ? undefined : empty.colour
    context.fillStyle = colour === undefined ? this.cssColour('--board') : toHex(colour)
    if (grid || colour !== undefined) this.fill(this.visibleBoard)
    context.fillStyle = this.cssColour('--outside')
    if (grid) context.fillRect(0, 0, canvas.width, canvas.height)
    context.globalCompositeOperation = 'source-over'
  }

  highlight(rect: Rect, colour: Rgb): void {
    this.context.fillStyle = `${toHex(colour)}22`
    this.fill(overlap(rect, this.camera.viewport()))
    this.outline(rect, colour)
  }

  outline(rect: Rect, colour: Rgb, style?: 'dashed'): void {
    const { context, ratio } = this
    const { x, y, width, height } = this.camera.viewport()
    // Dashes along an edge that is far longer than the screen would take for ever.
    const seen = overlap(rect, { x: x - width, y: y - height, width: 3 * width, height: 3 * height })
    context.strokeStyle = toHex(colour)
    context.lineWidth = 1.5 * ratio
    context.setLineDash(style ? [5 * ratio, 4 * ratio] : [])
    if (seen.width > 0 && this.camera.isHexagonal) context.stroke(this.aroundHexagons(seen))
    else if (seen.width > 0) context.strokeRect(...this.onCanvas(seen))
    context.setLineDash([])
  }

  grid(): void {
    const { model, looks, gridLines } = this.appearance
    const isFull = !model.isRuleBased || looks[0].colour !== undefined
    if (gridLines && this.camera.scale >= GRID_FROM_SCALE[isFull ? 'full' : 'sparse']) {
      const colour = isFull ? '--grid-over-colour' : '--grid'
      if (this.camera.isHexagonal) this.honeycomb(colour)
      else this.lines(1, colour)
      if (!isFull && !this.camera.isHexagonal) this.lines(CELLS_PER_BOLD_LINE, '--grid-bold')
    }
    this.edges()
  }

  private lines(every: number, colour: string): void {
    const { context } = this
    const seen = this.visibleBoard
    const [left, top, width, height] = this.onCanvas(seen)
    const thickness = Math.max(Math.floor(this.ratio), 1)
    context.fillStyle = this.cssColour(colour)
    for (let x = Math.ceil(seen.x / every) * every; x < seen.x + seen.width; x += every) {
      context.fillRect(this.onCanvas({ x, y: 0, width: 0, height: 0 })[0], top, thickness, height)
    }
    for (let y = Math.ceil(seen.y / every) * every; y < seen.y + seen.height; y += every) {
      context.fillRect(left, this.onCanvas({ x: 0, y, width: 0, height: 0 })[1], width, thickness)
    }
  }

  private honeycomb(colour: string): void {
    if (!this.showsHexagons) return
    const { context, ratio, camera, visibleBoard: seen } = this
    Object.assign(context, { strokeStyle: this.cssColour(colour), lineWidth: ratio })
    for (let y = seen.y; y < seen.y + seen.height; y++) {
      context.beginPath()
      for (let x = seen.x; x < seen.x + seen.width; x++)
        traceHexagon(context, this.middleOf(x, y), camera.scale * ratio, 4)
      context.stroke()
    }
  }

  private fill(cells: Rect): void {
    if (cells.width === 0) return
    if (this.camera.isHexagonal) this.context.fill(this.aroundHexagons(cells))
    else this.context.fillRect(...this.onCanvas(cells))
  }

  /** Along the sides of the outer hexagons, or straight if they are too small to see. */
  private aroundHexagons({ x, y, width, height }: Rect): Path2D {
    const path = new Path2D()
    const to = (across: number, down: number): void => {
      const point = this.camera.toScreen({ x: x + across, y: y + down })
      path.lineTo(point.x * this.ratio, point.y * this.ratio)
    }
    if (this.showsHexagons) {
      // On the slanted grid, a hexagon's corners lie at sixths of its cell.
      const zigzag = (count: number, corners: (i: number) => number[]): void => {
        for (let i = 0; i < count; i++) for (const at of [0, 2]) to(corners(i)[at] / 6, corners(i)[at + 1] / 6)
      }
      const [right, bottom] = [6 * width, 6 * height]
      zigzag(width, (i) => [6 * i + 1, -1, 6 * i + 5, 1])
      zigzag(height, (i) => [right - 1, 6 * i + 1, right + 1, 6 * i + 5])
      zigzag(width, (i) => [right - 6 * i - 1, bottom + 1, right - 6 * i - 5, bottom - 1])
      zigzag(height, (i) => [1, bottom - 6 * i - 1, -1, bottom - 6 * i - 5])
    } else for (const corner of [0, 1, 3, 2]) to((corner & 1) * width, (corner >> 1) * height)
    path.closePath()
    return path
  }

  /** In device pixels. */
  private middleOf(x: number, y: number): Point {
    const middle = this.camera.toScreen({ x: x + 0.5, y: y + 0.5 })
    return { x: middle.x * this.ratio, y: middle.y * this.ratio }
  }

  private get showsHexagons(): boolean {
    const { width, height } = this.visibleBoard
    return this.camera.isHexagonal && this.camera.scale >= 3 && width * height <= MOST_HEXAGONS
  }

  private edges(): void {
    const { context, ratio } = this
    const { grid } = this.appearance
    // An overlay shows how any other joins.
    if (!grid || !isSimple(grid)) return
    const [x, y, width, height] = this.onCanvas(grid)
    context.strokeStyle = this.cssColour('--edge')
    context.lineWidth = 2 * ratio
    context.setLineDash(EDGE_DASHES[grid.edges].map((length) => length * ratio))
    if (this.camera.isHexagonal) context.stroke(this.aroundHexagons(overlap(grid, this.camera.viewport())))
    else context.strokeRect(x - ratio, y - ratio, width + 2 * ratio, height + 2 * ratio)
    context.setLineDash([])
  }

  private get visibleBoard(): Rect {
    return overlap(this.camera.viewport(), this.appearance.area)
  }

  private get showsShapes(): boolean {
    const isClose = this.camera.scale >= SHAPES_FROM_SCALE && this.picture?.viewport.block === 1
    return isClose && this.appearance.looks.some(isShaped)
  }

  /** Cell by cell, because the edges in a scaled image can be a pixel off, which a stencil would leave as a sliver. */
  private drawShapes(): void {
    const { context } = this
    const { looks } = this.appearance
    const { viewport, pixels, looks: lookAt } = this.picture!
    const colours = new DataView(pixels.buffer)
    const shaped = looks.map((look): CanvasRect[] | undefined => (this.showsShapes && isShaped(look) ? [] : undefined))
    // The picture leaves out state 0.
    const empty = shaped[0] ? ((looks[0].colour ?? MID_GREY) << 8) | 0xff : 0
    const seen = overlap(viewport, this.visibleBoard)
    let inUse = 0
    for (let y = seen.y; y < seen.y + seen.height; y++) {
      for (let x = seen.x; x < seen.x + seen.width; x++) {
        const pixel = (y - viewport.y) * viewport.width + x - viewport.x
        const rgba = colours.getUint32(4 * pixel) || empty >>> 0
        if (!rgba) continue
        if (rgba !== inUse) context.fillStyle = `#${(inUse = rgba).toString(16).padStart(8, '0')}`
        const cell = this.drawCell(x, y, !!shaped[lookAt[pixel]])
        if (cell) shaped[lookAt[pixel]]?.push(cell)
      }
    }
    shaped.forEach((cells, look) => this.shapes.cut(context, looks[look], cells ?? []))
  }

  /** Gives the square that it has filled, unless that was a hexagon. */
  private drawCell(x: number, y: number, isSquare: boolean): CanvasRect | undefined {
    const { context, camera } = this
    let square = this.onCanvas({ x, y, width: 1, height: 1 })
    if (camera.isHexagonal) {
      const [middle, width] = [this.middleOf(x, y), camera.scale * this.ratio]
      if (!isSquare) {
        context.beginPath()
        // A little larger, or the page would show through where two meet.
        traceHexagon(context, middle, width + 0.7)
        return void context.fill()
      }
      const side = Math.floor(width * ROW_HEIGHT)
      square = [Math.round(middle.x - side / 2), Math.round(middle.y - side / 2), side, side]
    }
    context.fillRect(...square)
    return square
  }

  private drawImage(image: HTMLCanvasElement, area: Rect | undefined = this.picture?.viewport): void {
    if (!area) return
    // Not rounded, or the cells' edges would drift away from the grid's lines across the screen.
    const { x, y } = this.camera.toScreen(area)
    const pixelsPerCell = this.camera.scale * this.ratio
    const size = [area.width * pixelsPerCell, area.height * pixelsPerCell] as const
    const { slant, height } = this.camera.rows
    this.context.setTransform(1, 0, -slant, height, x * this.ratio, y * this.ratio)
    this.context.drawImage(image, 0, 0, ...size)
    this.context.resetTransform()
  }

  private cssColour(name: string): string {
    return getComputedStyle(this.canvas).getPropertyValue(name)
  }

  /** In whole device pixels, and at least one, so that edges are sharp and nothing vanishes. */
  private onCanvas({ x, y, width, height }: Rect): CanvasRect {
    const from = this.camera.toScreen({ x, y })
    const to = this.camera.toScreen({ x: x + width, y: y + height })
    const [left, top, right, bottom] = [from.x, from.y, to.x, to.y].map((value) => Math.round(value * this.ratio))
    return [left, top, Math.max(right - left, 1), Math.max(bottom - top, 1)]
  }
}

function putPixels(canvas: HTMLCanvasElement, image: ImageData): void {
  if (canvas.width !== image.width) canvas.width = image.width
  if (canvas.height !== image.height) canvas.height = image.height
  canvas.getContext('2d')!.putImageData(image, 0, 0)
}
