import type { Look } from '../world/look'
import { SHAPE_PATHS } from './icons'

export type CanvasRect = [x: number, y: number, width: number, height: number]

export const isShaped = ({ shape = 'square', image }: Look): boolean => shape !== 'square' || image !== undefined

/** Gives cells their shapes. A cell is first a square of its colour, and a stencil then takes away the rest. */
export class Shapes {
  private readonly stencils = new Map<string, HTMLCanvasElement>()
  private stencilSide = 0
  /** Null while a picture is being decoded, or if it cannot be. Its cells then stay squares. */
  private readonly bitmaps = new WeakMap<Uint8Array, ImageBitmap | null>()

  constructor(private readonly decoded: () => void) {}

  cut(context: CanvasRenderingContext2D, { shape = 'square', image }: Look, cells: CanvasRect[]): void {
    if (cells.length === 0) return
    const bitmap = image && this.bitmapOf(image)
    if (bitmap) {
      context.imageSmoothingEnabled = bitmap.width > cells[0][2]
      for (const cell of cells) {
        context.clearRect(...cell)
        context.drawImage(bitmap, ...cell)
      }
    } else if (shape !== 'square') {
      const stencil = this.stencilOf(shape, Math.max(cells[0][2], cells[0][3]))
      context.imageSmoothingEnabled = true
      context.globalCompositeOperation = 'destination-out'
      for (const cell of cells) context.drawImage(stencil, ...cell)
      context.globalCompositeOperation = 'source-over'
    }
    context.imageSmoothingEnabled = false
  }

  private stencilOf(shape: keyof typeof SHAPE_PATHS, side: number): HTMLCanvasElement {
    if (Math.abs(side - this.stencilSide) > 1) {
      this.stencils.clear()
      this.stencilSide = side
    }
    let stencil = this.stencils.get(shape)
    if (stencil) return stencil
    stencil = Object.assign(document.createElement('canvas'), { width: side, height: side })
    const context = stencil.getContext('2d')!
    context.fillRect(0, 0, side, side)
    context.globalCompositeOperation = 'destination-out'
    context.scale(side / 24, side / 24)
    context.fill(new Path2D(SHAPE_PATHS[shape]))
    this.stencils.set(shape, stencil)
    return stencil
  }

  private bitmapOf(image: Uint8Array): ImageBitmap | null {
    if (!this.bitmaps.has(image)) {
      this.bitmaps.set(image, null)
      void decodeImage(image).then((bitmap) => {
        this.bitmaps.set(image, bitmap)
        this.decoded()
      })
    }
    return this.bitmaps.get(image) ?? null
  }
}

/** From bytes, so that no address is involved. They may come from a peer, so the limits are checked again. */
export async function decodeImage(image: Uint8Array): Promise<ImageBitmap | null> {
  try {
    // Few boards have pictures, so this is no part of the first load.
    const { checkImage } = await import('../formats/image')
    checkImage(image)
    return await createImageBitmap(new Blob([image.slice()]))
  } catch {
    return null
  }
}
