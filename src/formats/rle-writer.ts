import { forEachRun } from '../world/cells'
import type { World } from '../world/world'

const LINE_LENGTH = 70

/** Writes Golly's extended RLE, which keeps the position and the generation. RLE has no place for colours. */
export function writeRle(world: World): string {
  const bounds = world.bounds() ?? { x: 0, y: 0, width: 0, height: 0 }
  const lines: string[] = []
  if (bounds.x || bounds.y || world.generation) {
    lines.push(`#CXRLE Pos=${bounds.x},${bounds.y}${world.generation ? ` Gen=${world.generation}` : ''}`)
  }
  lines.push(`x = ${bounds.width}, y = ${bounds.height}, rule = ${world.setup.parameters.rule}`)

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
  let alive = 0
  forEachRun(world.cells(), (x, y, length) => {
    if (x !== endX || y !== rowY) {
      write(alive, 'o')
      write(y - rowY, '$')
      write(x - (y === rowY ? endX : bounds.x), 'b')
      alive = 0
    }
    alive += length
    endX = x + length
    rowY = y
  })
  write(alive, 'o')
  write(1, '!')
  return [...lines, line.join(''), ''].join('\n')
}
