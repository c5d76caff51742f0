// Boards drawn a character to a cell.
import { frameOf } from '../world/frame'
import { problem } from '../world/problem'
import type { Rect } from '../world/rect'
import type { World } from '../world/world'
import { checkWritable } from './text'

const DIGITS = '0123456789'

export function checkStates(world: World, states = 2): void {
  if (world.counts().slice(states).some(Boolean)) throw problem('tooManyStatesToWrite', { states })
}

const NEWLINE = '\n'.charCodeAt(0)

/** Draws a frame, by default the grid or the rectangle around the cells. `symbols` has one for each state. */
export function drawRows(world: World, symbols = DIGITS, frame?: Rect): string {
  checkStates(world, symbols.length)
  if (!frame) {
    frame = frameOf(world)
    checkWritable((frame.width + 1) * frame.height)
  }
  const stride = frame.width + 1
  const text = new Uint8Array(stride * frame.height).fill(symbols.charCodeAt(0))
  for (let end = frame.width; end < text.length; end += stride) text[end] = NEWLINE
  world.forEachCell(frame, (x, y, state) => {
    text[(y - frame.y) * stride + x - frame.x] = symbols.charCodeAt(state)
  })
  return new TextDecoder().decode(text)
}
