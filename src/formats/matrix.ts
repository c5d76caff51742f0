// Boards drawn a character to a cell.
import { LimitedCellsWriter, type Cells } from '../world/cells'
import { frameOf } from '../world/frame'
import { numberFrom } from '../world/parameter'
import { atLine, excerpt, problem, problemAt } from '../world/problem'
import type { Rect } from '../world/rect'
import type { World } from '../world/world'
import { isComment } from './comments'
import { checkWritable } from './text'

export interface Matrix {
  cells: Cells
  width: number
  height: number
}

const DIGITS = '0123456789'

/** A row as one digit for each cell, or undefined if it is no row. */
function digitsOf(line: string): string | undefined {
  if (/^[\d\s]*$/.test(line)) return line.replace(/\s/g, '')
  // From a spreadsheet or a program: a field to a cell, perhaps quoted or written as a fraction.
  const fields = line.replaceAll('"', '').split(/[,;]/.test(line) ? /[,;]/ : /\s+/)
  const filled = fields.slice(0, fields.findLastIndex((field) => field.trim() !== '') + 1)
  const digits = filled.map(numberFrom).join('')
  return digits.length === filled.length && (fields.length > 1 || digits) ? digits : undefined
}

/** A spreadsheet's error, such as #N/A, is not a comment. */
const isRow = (line: string): boolean => line !== '' && (!isComment(line) || /^#\S*[,;]\d/.test(line))

/** One of its first rows may be faulty, which reading it then names. */
export function isMatrix(lines: string[]): boolean {
  const rows = lines.filter(isRow)
  return rows.slice(0, 2).some((row) => digitsOf(row)) && !rows.some((row) => /^[^#]*[$!]/.test(row))
}

/** Reads rows of digits from `lines[start]` on. Empty lines mean nothing, and short rows end in empty cells. */
export function readMatrix(lines: string[], start: number, states = 2): Matrix {
  const cells = new LimitedCellsWriter()
  const stranger = new RegExp(`[^${DIGITS.slice(0, states)}]`)
  let width = 0
  let height = 0
  for (let i = start; i < lines.length; i++) {
    const row = isRow(lines[i]) ? digitsOf(lines[i]) : ''
    if (row === '') continue
    if (!row || stranger.test(row)) throw problemAt(i + 1, 'badMatrixRow', { text: excerpt(lines[i]) })
    atLine(i + 1, () => {
      for (const run of row.matchAll(/([1-9])\1{0,999}/g)) cells.add(run.index, height, run[0].length, Number(run[1]))
    })
    width = Math.max(width, row.length)
    height++
  }
  return { cells: cells.finish(), width, height }
}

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
