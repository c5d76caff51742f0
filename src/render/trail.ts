import { equalityDeep } from 'lib0/function'
import type { Picture, Viewport } from '../world/picture'
import { overlap } from '../world/rect'

const FIRST_OPACITY = 0.5

/** The cells that were lately on screen and are gone, fading with the generations since. */
export class Trail {
  private viewport?: Viewport
  private generation = 0
  /** For each pixel, the last colour that it had, and in which generation. */
  private colours = new Uint32Array()
  private lastSeen = new Float64Array()

  forget(): void {
    this.viewport = undefined
  }

  /** Takes the next picture, and gives the RGBA pixels to put under it. */
  add({ viewport, pixels, generation }: Picture, fade: number): Uint8ClampedArray<ArrayBuffer> {
    if (generation < this.generation) this.forget()
    this.moveTo(viewport)
    this.generation = generation
    const { colours, lastSeen } = this
    const now = new Uint32Array(pixels.buffer)
    const trail = new Uint8ClampedArray(pixels.length)
    const words = new Uint32Array(trail.buffer)
    for (let pixel = 0; pixel < now.length; pixel++) {
      const age = generation - lastSeen[pixel]
      // A cell that is erased did not die, and leaves nothing.
      if (now[pixel] || age === 0) {
        colours[pixel] = now[pixel]
        lastSeen[pixel] = generation
      } else if (colours[pixel] && age <= fade) {
        words[pixel] = colours[pixel]
        trail[4 * pixel + 3] *= (FIRST_OPACITY * (fade + 1 - age)) / fade
      }
    }
    return trail
  }

  /** Keeps what the old and the new viewport share. */
  private moveTo(viewport: Viewport): void {
    const { viewport: before, colours, lastSeen } = this
    const { x, y, width, height, block } = viewport
    if (equalityDeep(before, viewport)) return
    const [columns, rows] = [width / block, height / block]
    this.viewport = viewport
    this.colours = new Uint32Array(columns * rows)
    this.lastSeen = new Float64Array(columns * rows)
    if (before?.block !== block) return

    const shared = overlap(before, viewport)
    for (let row = shared.y; row < shared.y + shared.height; row += block) {
      const from = ((row - before.y) / block) * (before.width / block) + (shared.x - before.x) / block
      const to = ((row - y) / block) * columns + (shared.x - x) / block
      this.colours.set(colours.subarray(from, from + shared.width / block), to)
      this.lastSeen.set(lastSeen.subarray(from, from + shared.width / block), to)
    }
  }
}
