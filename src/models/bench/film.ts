// The generations of an animation, as pictures at a pixel a cell.
import { MID_GREY } from '../../world/colour'
import { frameOf } from '../../world/frame'
import type { Film } from '../../world/film'
import { isEndless } from '../../world/grid'
import { LIMITS } from '../../world/limits'
import { whole } from '../../world/parameter'
import type { Style } from '../../world/picture'
import { around, shifted, widened, type Point, type Rect } from '../../world/rect'
import type { World } from '../../world/world'
import { liveBounds } from '../living'
import { isHexagonal, looksOf, modelOf, onPlane } from '../setup'
import { patternOf, pictureOf, worldFrom } from '../worlds'
import { cycleOf, worldOf } from './cycle'

const USUAL_FRAMES = 100
/** In pixels. A small board is enlarged towards the first, and one that would pass the second is reduced. */
const SIDE = { usual: 480, most: 960 }
const MOST_PIXELS_PER_CELL = 24
/** Of all frames together, which then take 256 MB. A long film is smaller. */
const MOST_PIXELS = 2 ** 26
const MARGIN = 2

export interface FilmOptions extends Style {
  /** It is run alone, on the plane. */
  region?: Rect
  /** By default one period, so that it loops exactly. */
  frames?: number
}

export function filmOf(source: World, { region, frames: asked, ...style }: FilmOptions): Film {
  const { isRuleBased } = modelOf(source.setup)
  const isAlone = region && isRuleBased
  const start = (): World =>
    isAlone ? worldOf(source, source.cellsIn(region), onPlane(source.setup)) : worldFrom(patternOf(source), MID_GREY)
  const { grid } = start().setup
  const found = isRuleBased ? cycleOf(start(), { generations: LIMITS.frames, cells: 2_000_000 }) : undefined
  // On a grid a spaceship is not followed, and so it loops only after a lap.
  const isFixed = grid && !isEndless(grid)
  const cycle = isFixed && (found?.x || found?.y) ? undefined : found
  const frames = Number(whole(1, 1, LIMITS.frames).parse(asked ?? cycle?.period ?? USUAL_FRAMES, 'frames'))
  const travelled = (frame: number): Point =>
    cycle ? { x: (frame * cycle.x) / cycle.period, y: (frame * cycle.y) / cycle.period } : { x: 0, y: 0 }

  let view = (isAlone ? undefined : region) ?? (isFixed ? grid : undefined)
  if (!view) {
    const world = start()
    const boxes = Array.from({ length: frames }, (_, frame) => {
      const { x, y } = travelled(frame)
      const box = (cycle?.x || cycle?.y ? liveBounds(world) : world.bounds()) ?? (frame ? undefined : frameOf(world))
      world.step()
      return box ? shifted(box, { x: -Math.round(x), y: -Math.round(y) }) : []
    })
    view = widened(around(boxes.flat())!, MARGIN)
  }

  const isSlanted = isHexagonal(source.setup)
  const longest = Math.max(view.width + (isSlanted ? view.height / 2 : 0), view.height)
  // A row of hexagons is lower than its cells are wide, and must still get a pixel.
  const leastZoom = isSlanted ? 2 : 1
  const block = Math.ceil(
    Math.max((leastZoom * longest) / SIDE.most, Math.sqrt((view.width * view.height * frames) / MOST_PIXELS)),
  )
  const zoom = Math.min(Math.max(Math.floor((SIDE.usual * block) / longest), leastZoom), MOST_PIXELS_PER_CELL)
  const [columns, rows] = [view.width, view.height].map((side) => Math.ceil(side / block))
  const world = start()
  const shots = Array.from({ length: frames }, (_, frame) => {
    if (frame > 0) world.step()
    const { x, y } = travelled(frame)
    const corner = { x: view.x + Math.floor(x), y: view.y + Math.floor(y) }
    const viewport = { ...corner, width: (columns + 1) * block, height: (rows + 1) * block, block }
    const { pixels, ground } = pictureOf(world, viewport, style)
    const [left, top] = [x, y].map((at) => Math.floor((at - Math.floor(at)) * zoom))
    return { pixels, ground, left, top }
  })
  const backdrop = looksOf(source.setup, style.looks)[0].colour
  return { columns, rows, zoom, isHexagonal: isSlanted, shots, backdrop, period: cycle?.period }
}
