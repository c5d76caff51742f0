import { toHex } from '../../world/colour'
import { coloursOf, paintShot, sizeOf, type Film } from '../../world/film'

/** A canvas that is larger than the film gets a margin of its backdrop. */
export function drawShot(canvas: HTMLCanvasElement, film: Film, index: number): void {
  const [shot, context] = [film.shots[index], canvas.getContext('2d')!]
  const image = new ImageData(...sizeOf(film))
  const colours = coloursOf(film, shot)
  const bytes = new DataView(colours.buffer)
  colours.forEach((colour, i) => bytes.setInt32(4 * i, (colour << 8) | 0xff))
  paintShot(film, shot, colours, new Int32Array(image.data.buffer))
  context.fillStyle = toHex(film.backdrop ?? 0xffffff)
  context.fillRect(0, 0, canvas.width, canvas.height)
  context.putImageData(image, 0, 0)
}
