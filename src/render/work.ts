import { MOST_WORK_BYTES, type HandState } from '../room/peers/messages'
import { measureCells, NO_CELLS, type Cells } from '../world/cells'
import type { Rgb } from '../world/colour'
import { shifted, type Point, type Rect } from '../world/rect'
import type { Painter } from './painter'

const HELD_OPACITY = 0.6

/** Cells that somebody is about to put on the board. Those that have an outline are held, and the others a stroke. */
export interface Work {
  cells: Cells
  layer?: string
  outline?: Rect
  /** How far from their own place they are. */
  offset?: Point
}

export function paintWork(painter: Painter, { cells, layer, outline, offset }: Work, colour: Rgb): void {
  painter.cells(cells, colour, { layer, offset, opacity: outline ? HELD_OPACITY : 1 })
  if (outline) painter.outline(shifted(outline, offset), colour, 'dashed')
}

/** As the others are told of it. The cells are sent once, however far they are then carried. */
export function workToShow(work: Work | undefined): Pick<HandState, 'work' | 'offset'> {
  if (!work) return { work: null, offset: null }
  const { cells, layer, outline, offset } = work
  const isLarge = cells.length > MOST_WORK_BYTES
  return {
    work: isLarge ? { cells: NO_CELLS, outline: outline ?? measureCells(cells).bounds! } : { cells, layer, outline },
    offset: offset ? [offset.x, offset.y] : null,
  }
}

export const workOf = ({ work, offset }: HandState): Work | undefined =>
  work ? { ...work, offset: offset ? { x: offset[0], y: offset[1] } : undefined } : undefined
