import type { Rect } from './rect'
import { populationOf } from './summary'
import type { World } from './world'

/** A region of a board, whose sides are whole numbers of blocks. One pixel stands for `block` by `block` cells. */
export interface Viewport extends Rect {
  block: number
}

export interface Picture {
  viewport: Viewport
  /** RGBA rows, transparent where the board is empty. */
  pixels: Uint8ClampedArray<ArrayBuffer>
  generation: number
  population: number
}

export function takePicture(world: World, viewport: Viewport): Picture {
  const { x: left, y: top, block } = viewport
  const columns = viewport.width / block
  const pixels = new Uint8ClampedArray(columns * (viewport.height / block) * 4)
  const view = new DataView(pixels.buffer)
  world.forEachCell(viewport, (x, y, _state, colour) => {
    const pixel = Math.floor((y - top) / block) * columns + Math.floor((x - left) / block)
    view.setInt32(pixel * 4, (colour << 8) | 0xff)
  })
  return { viewport, pixels, generation: world.generation, population: populationOf(world.counts()) }
}
