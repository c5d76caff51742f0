import { encode } from 'fast-png'
import { looksOf, pictureOf } from '../models'
import { viewportOf } from '../world/frame'
import type { Notes } from '../world/pattern'
import type { World } from '../world/world'
import { toBase64 } from './base64'

const ADDRESS_START = 'data:image/png;base64,'
/** In pixels. A small board is enlarged towards the first, and one that would pass the second is reduced. */
const SIDE = { usual: 1024, most: 4096 }
const MOST_PIXELS_PER_CELL = 16
const WHITE = 0xffffff

/** The grid, or the rectangle around the cells, with each cell a square of its colour. Gives a data URL. */
export function writePng(world: World, notes: Notes): string {
  const viewport = viewportOf(world, SIDE.most)
  const [columns, rows] = [viewport.width / viewport.block, viewport.height / viewport.block]
  const zoom = Math.min(Math.max(Math.floor(SIDE.usual / Math.max(columns, rows)), 1), MOST_PIXELS_PER_CELL)
  const { pixels, ground } = pictureOf(world, viewport, { looks: notes.looks })

  const backdrop = looksOf(world.setup, notes.looks)[0].colour ?? WHITE
  const data = new Uint8Array(columns * zoom * rows * zoom * 3)
  for (let row = 0, at = 0; row < rows * zoom; row++) {
    for (let column = 0; column < columns * zoom; column++) {
      const from = 4 * (Math.floor(row / zoom) * columns + Math.floor(column / zoom))
      for (let channel = 0; channel < 3; channel++) {
        let value = (backdrop >> (16 - 8 * channel)) & 0xff
        if (ground) value += ((ground[from + channel] - value) * ground[from + 3]) / 0xff
        data[at++] = value + ((pixels[from + channel] - value) * pixels[from + 3]) / 0xff + 0.5
      }
    }
  }
  return ADDRESS_START + toBase64(encode({ width: columns * zoom, height: rows * zoom, channels: 3, data }))
}
