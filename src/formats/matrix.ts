import { LimitedCellsWriter, type Cells } from '../world/cells'
import { atLine, excerpt, problem } from '../world/problem'
import type { Rect } from '../world/rect'
import type { World } from '../world/world'

export interface Matrix {
  cells: Cells
  width: number
  height: number
}

/** Reads rows of 0 and 1 from `lines[start]` on. Spaces and empty lines mean nothing, and short rows end in dead cells. */
export function readMatrix(lines: string[], start: number): Matrix {
  const cells = new LimitedCellsWriter()
  let width = 0
  let height = 0
  for (let i = start; i < lines.length; i++) {
    const row = lines[i].replace(/\s/g, '')
    if (!row) continue
    atLine(i + 1, () => {
      if (/[^01]/.test(row)) throw problem('badMatrixRow', { text: excerpt(lines[i]) })
      for (const run of row.matchAll(/1+/g)) cells.add(run.index, height, run[0].length)
    })
    width = Math.max(width, row.length)
    height++
  }
  return { cells: cells.finish(), width, height }
}

const [ZERO, NEWLINE] = ['0', '\n'].map((character) => character.charCodeAt(0))

export function writeMatrix(world: World, frame: Rect): string {
  const stride = frame.width + 1
  const text = new Uint8Array(stride * frame.height).fill(ZERO)
  for (let end = frame.width; end < text.length; end += stride) text[end] = NEWLINE
  world.forEachCell(frame, (x, y, state) => {
    text[(y - frame.y) * stride + x - frame.x] = ZERO + state
  })
  return new TextDecoder().decode(text)
}
