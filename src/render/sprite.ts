import { forEachRun, measureCells, type Cells } from '../world/cells'
import type { Rgb } from '../world/colour'
import type { Rect } from '../world/rect'

const MOST_SIDE = 2048

export interface Sprite {
  image: HTMLCanvasElement
  /** The cells that the image covers. */
  area: Rect
}

/** Many cells as one image, which costs the same to draw however many they are. Empty ones are left out. */
export function spriteOf(cells: Cells, colourOf: (state: number, own: Rgb) => Rgb): Sprite {
  const bounds = measureCells(cells).bounds ?? { x: 0, y: 0, width: 1, height: 1 }
  const block = Math.ceil(Math.max(bounds.width, bounds.height) / MOST_SIDE)
  const [width, height] = [Math.ceil(bounds.width / block), Math.ceil(bounds.height / block)]
  const pixels = new ImageData(width, height)
  const view = new DataView(pixels.data.buffer)
  forEachRun(cells, (x, y, length, state, own) => {
    if (!state) return
    const rgba = (colourOf(state, own) << 8) | 0xff
    const row = Math.floor((y - bounds.y) / block) * width
    const last = Math.floor((x + length - 1 - bounds.x) / block)
    for (let column = Math.floor((x - bounds.x) / block); column <= last; column++)
      view.setInt32(4 * (row + column), rgba)
  })
  const image = Object.assign(document.createElement('canvas'), { width, height })
  image.getContext('2d')!.putImageData(pixels, 0, 0)
  return { image, area: { ...bounds, width: width * block, height: height * block } }
}
