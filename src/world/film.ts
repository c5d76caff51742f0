import type { Rgb } from './colour'
import { nearestHexagon, ROW_HEIGHT } from './hexagons'
import type { Picture } from './picture'

/** A picture with one more column and row than the film, of which so many pixels at the left and top are cut off. */
interface Shot extends Pick<Picture, 'pixels' | 'ground'> {
  left: number
  top: number
}

/** Some generations of a board. Each of its cells is `zoom` pixels wide. */
export interface Film {
  columns: number
  rows: number
  zoom: number
  isHexagonal: boolean
  backdrop?: Rgb
  /** That of its pattern, if it repeats. */
  period?: number
  shots: Shot[]
}

const WHITE = 0xffffff
/** From this zoom there are lines between the cells, by which a spaceship that is followed is seen to move. */
const LINES_FROM = 6

/** In pixels. Rows of hexagons slant, and their points stand out above and below. */
export function sizeOf({ columns, rows, zoom, isHexagonal }: Film): [width: number, height: number] {
  if (!isHexagonal) return [columns * zoom, rows * zoom]
  return [Math.ceil((columns + rows / 2) * zoom), Math.ceil((rows + 1 / 3) * ROW_HEIGHT * zoom)]
}

/** A shot's colours: one for each of its cells, then the backdrop, and last that of the lines. */
export function coloursOf({ backdrop = WHITE }: Film, { pixels, ground }: Shot): Int32Array {
  const colours = new Int32Array(pixels.length / 4 + 2).fill(backdrop)
  for (const layer of ground ? [ground, pixels] : [pixels]) {
    for (let cell = 0, at = 0; at < layer.length; cell++, at += 4)
      if (layer[at + 3])
        colours[cell] = blend(colours[cell], (layer[at] << 16) | (layer[at + 1] << 8) | layer[at + 2], layer[at + 3])
  }
  colours[colours.length - 1] = blend(backdrop, 0x808080, 0x30)
  return colours
}

function blend(under: Rgb, over: Rgb, opacity: number): Rgb {
  const channel = (shift: number): number =>
    Math.round((((under >> shift) & 0xff) * (0xff - opacity) + ((over >> shift) & 0xff) * opacity) / 0xff) << shift
  return channel(16) | channel(8) | channel(0)
}

/** Of each film, the places that its latest frame had. They change only while a spaceship is followed. */
const latestPlaces = new WeakMap<Film, { left: number; top: number; places: Int32Array }>()

/** Fills a frame's pixels, row by row, from values that stand for `coloursOf`. */
export function paintShot(film: Film, shot: Shot, values: ArrayLike<number>, frame: Uint8Array | Int32Array): void {
  const [{ left, top }, latest] = [shot, latestPlaces.get(film)]
  const places = latest?.left === left && latest.top === top ? latest.places : placesIn(film, shot)
  latestPlaces.set(film, { left, top, places })
  for (let at = 0; at < places.length; at++) frame[at] = values[places[at]]
}

/** For each pixel of a frame, the place of its colour in `coloursOf`. */
function placesIn(film: Film, { left, top }: Shot): Int32Array {
  const [{ columns, rows, zoom }, [width, height]] = [film, sizeOf(film)]
  const backdrop = (columns + 1) * (rows + 1)
  const squareAt = (x: number, y: number): number =>
    Math.floor((y + top) / zoom) * (columns + 1) + Math.floor((x + left) / zoom)
  const hexagonAt = (x: number, y: number): number => {
    const down = (y + 0.5) / zoom / ROW_HEIGHT - 1 / 6
    const across = (x + 0.5) / zoom + (down - rows) / 2
    const cell = nearestHexagon({ x: across + left / zoom - 0.5, y: down + top / zoom - 0.5 })
    return cell.x >= 0 && cell.x < columns && cell.y >= 0 && cell.y < rows ? cell.y * (columns + 1) + cell.x : backdrop
  }
  const cellAt = film.isHexagonal ? hexagonAt : squareAt
  const places = new Int32Array(width * height)
  const above = Int32Array.from({ length: width }, (_, x) => cellAt(x, -1))
  for (let y = 0, at = 0; y < height; y++) {
    let before = cellAt(-1, y)
    for (let x = 0; x < width; x++) {
      const cell = cellAt(x, y)
      const isLine = zoom >= LINES_FROM && (cell !== before || cell !== above[x])
      places[at++] = isLine ? backdrop + 1 : cell
      before = above[x] = cell
    }
  }
  return places
}
