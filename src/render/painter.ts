import { forEachRun, type Cells } from '../world/cells'
import { NO_COLOUR, toHex, type Rgb } from '../world/colour'
import type { Picture, Viewport } from '../world/picture'
import type { Rect } from '../world/rect'
import type { Camera } from './camera'

const GRID_FROM_SCALE = 5
const CELLS_PER_BOLD_LINE = 10

/** Draws on the board's canvas. Its colours are the canvas's CSS colours, so it follows the theme. */
export class Painter {
  private readonly context: CanvasRenderingContext2D
  private readonly image = document.createElement('canvas')
  private imageViewport?: Viewport
  private ratio = 1

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly camera: Camera,
  ) {
    this.context = canvas.getContext('2d')!
  }

  setPicture({ pixels, viewport }: Picture): void {
    const image = new ImageData(pixels, viewport.width / viewport.block)
    if (this.image.width !== image.width) this.image.width = image.width
    if (this.image.height !== image.height) this.image.height = image.height
    this.image.getContext('2d')!.putImageData(image, 0, 0)
    this.imageViewport = viewport
  }

  /** Starts a frame with the last picture, wherever the camera now puts it. */
  begin(): void {
    const { canvas, context, camera } = this
    this.ratio = devicePixelRatio
    const [width, height] = [camera.width, camera.height].map((side) => Math.round(side * this.ratio))
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
    context.clearRect(0, 0, width, height)
    context.imageSmoothingEnabled = false
    if (!this.imageViewport) return
    // Not rounded, or the cells' edges would drift away from the grid's lines across the screen.
    const { x, y } = camera.toScreen(this.imageViewport)
    const pixelsPerCell = camera.scale * this.ratio
    const size = [this.imageViewport.width * pixelsPerCell, this.imageViewport.height * pixelsPerCell] as const
    context.drawImage(this.image, x * this.ratio, y * this.ratio, ...size)
  }

  cells(cells: Cells, colour: Rgb, opacity = 1): void {
    const { context } = this
    context.globalAlpha = opacity
    forEachRun(cells, (x, y, width, state, own) => {
      const rect = this.onCanvas({ x, y, width, height: 1 })
      context.fillStyle = toHex(own === NO_COLOUR ? colour : own)
      if (state) context.fillRect(...rect)
      else context.clearRect(...rect)
    })
    context.globalAlpha = 1
  }

  outline(rect: Rect, colour: Rgb): void {
    this.context.strokeStyle = toHex(colour)
    this.context.lineWidth = 1.5 * this.ratio
    this.context.strokeRect(...this.onCanvas(rect))
  }

  grid(): void {
    const { context, camera, canvas } = this
    if (camera.scale < GRID_FROM_SCALE) return
    const { x: left, y: top, width, height } = camera.viewport()
    const thickness = Math.max(Math.floor(this.ratio), 1)
    const style = getComputedStyle(canvas)
    const lines = (every: number, colour: string): void => {
      context.fillStyle = style.getPropertyValue(colour)
      for (let x = Math.ceil(left / every) * every; x <= left + width; x += every) {
        context.fillRect(this.onCanvas({ x, y: 0, width: 0, height: 0 })[0], 0, thickness, canvas.height)
      }
      for (let y = Math.ceil(top / every) * every; y <= top + height; y += every) {
        context.fillRect(0, this.onCanvas({ x: 0, y, width: 0, height: 0 })[1], canvas.width, thickness)
      }
    }
    lines(1, '--grid')
    lines(CELLS_PER_BOLD_LINE, '--grid-bold')
  }

  /** In whole device pixels, and at least one, so that edges are sharp and nothing vanishes. */
  private onCanvas({ x, y, width, height }: Rect): [number, number, number, number] {
    const from = this.camera.toScreen({ x, y })
    const to = this.camera.toScreen({ x: x + width, y: y + height })
    const [left, top, right, bottom] = [from.x, from.y, to.x, to.y].map((value) => Math.round(value * this.ratio))
    return [left, top, Math.max(right - left, 1), Math.max(bottom - top, 1)]
  }
}
