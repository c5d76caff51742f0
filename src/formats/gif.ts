import * as gifenc from 'gifenc'
import { coloursOf, paintShot, sizeOf, type Film } from '../world/film'
import { toBase64 } from './base64'

// Node finds no names in its CommonJS build.
const { applyPalette, GIFEncoder, quantize } =
  'quantize' in gifenc ? gifenc : (gifenc as { default: typeof gifenc }).default

const MOST_COLOURS = 256
const channelsOf = (colour: number): number[] => [colour >> 16, (colour >> 8) & 0xff, colour & 0xff]

/** A short loop is shown slowly. Browsers take less than 20 ms for 100. */
export const usualFrameMs = ({ shots }: Film): number =>
  Math.max(Math.min(10 * Math.round(100 / shots.length), 250), 50)

/** Colours stay exact unless a frame has too many. */
function indexed(colours: Int32Array): { palette: number[][]; indices: ArrayLike<number> } {
  const places = new Map([...new Set(colours)].map((colour, i) => [colour, i]))
  if (places.size <= MOST_COLOURS)
    return { palette: [...places.keys()].map(channelsOf), indices: colours.map((colour) => places.get(colour)!) }
  const rgba = new Uint8Array(4 * colours.length)
  colours.forEach((colour, i) => rgba.set([...channelsOf(colour), 0xff], 4 * i))
  const palette = quantize(rgba, MOST_COLOURS)
  return { palette, indices: applyPalette(rgba, palette) }
}

/** It loops for ever. */
export function encodeGif(film: Film, frameMs = usualFrameMs(film)): Uint8Array<ArrayBuffer> {
  const [width, height] = sizeOf(film)
  const [gif, frame] = [GIFEncoder(), new Uint8Array(width * height)]
  for (const shot of film.shots) {
    const { palette, indices } = indexed(coloursOf(film, shot))
    paintShot(film, shot, indices, frame)
    gif.writeFrame(frame, width, height, { palette, delay: frameMs })
  }
  gif.finish()
  return gif.bytes()
}

/** Gives a data URL. */
export const writeGif = (film: Film): string => `data:image/gif;base64,${toBase64(encodeGif(film))}`
