import { statesOf } from '../models'
import { forEachRun, type Cells } from '../world/cells'
import type { About } from '../world/pattern'
import type { Rect } from '../world/rect'
import type { Setup, World } from '../world/world'
import { writeComments } from './comments'
import { gollyOffset, tableOf, writeGollyRule } from './golly-rule'

const LINE_LENGTH = 70

function symbolOf(state: number, states: number): string {
  if (states === 2) return state ? 'o' : 'b'
  const prefix = state > 24 ? String.fromCharCode(111 + Math.floor((state - 1) / 24)) : ''
  return state ? prefix + String.fromCharCode(65 + ((state - 1) % 24)) : '.'
}

/** Writes Golly's extended RLE, which keeps the position and the generation. RLE has no place for colours. */
export function writeRle(world: World, about: About): string {
  const { setup, generation } = world
  const bounds = world.bounds() ?? { x: 0, y: 0, width: 0, height: 0 }
  const offset = gollyOffset(setup)
  const lines: string[] = []
  // Golly looks for this line only at the very top.
  if (bounds.x || bounds.y || generation || setup.grid) {
    lines.push(`#CXRLE Pos=${bounds.x + offset.x},${bounds.y + offset.y}${generation ? ` Gen=${generation}` : ''}`)
  }
  lines.push(...writeComments(about))
  if (setup.grid?.edges === 'mirror') lines.push('#C The edges were mirrors, which RLE cannot hold.')
  return [...lines, writeRleOf(world.cells(), bounds, setup)].join('\n')
}

/** Cells in reading order, as a pattern the size of `bounds` that has no position. */
export function writeRleOf(cells: Cells, bounds: Rect, setup: Setup): string {
  const states = statesOf(setup).length
  const lines = [`x = ${bounds.width}, y = ${bounds.height}, rule = ${writeGollyRule(setup)}`]
  let line: string[] = []
  let lineLength = 0
  const write = (count: number, symbol: string): void => {
    if (count === 0) return
    const item = count === 1 ? symbol : count + symbol
    if (lineLength + item.length > LINE_LENGTH) {
      lines.push(line.join(''))
      line = []
      lineLength = 0
    }
    line.push(item)
    lineLength += item.length
  }

  let { x: endX, y: rowY } = bounds
  // Held back, so that neighbours of different colours make one run.
  const held = { state: 1, length: 0 }
  forEachRun(cells, (x, y, length, state) => {
    if (x !== endX || y !== rowY || state !== held.state) {
      write(held.length, symbolOf(held.state, states))
      write(y - rowY, '$')
      write(x - (y === rowY ? endX : bounds.x), symbolOf(0, states))
      held.state = state
      held.length = 0
    }
    held.length += length
    endX = x + length
    rowY = y
  })
  write(held.length, symbolOf(held.state, states))
  write(1, '!')
  return [...lines, line.join(''), ...tableOf(setup), ''].join('\n')
}
