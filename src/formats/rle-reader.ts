import { statesOf } from '../models'
import { LimitedCellsWriter, type Cells } from '../world/cells'
import { checkInside, type Grid } from '../world/grid'
import { atLine, excerpt, problem, remark } from '../world/problem'
import type { Point } from '../world/rect'
import type { Setup } from '../world/world'
import { isComment, readComment } from './comments'
import type { Draft } from './draft'
import { generationFrom, wholeNumber } from './text'

export const RLE_HEADER_START = /^x\s*=/i
const HEADER = /^x\s*=\s*(?<width>\d+)\s*(?:,\s*)?y\s*=\s*(?<height>\d+)(?:[\s,]*rule\s*=(?<rule>.*)|\s*,)?$/i

/** Where a file puts its pattern, and how large it says that is. */
interface Frame {
  origin?: Point
  width: number
  height: number
}

export function readRle(lines: string[], draft: Draft): Cells {
  const header = lines.findIndex((line) => RLE_HEADER_START.test(line))
  const bodyStart = header >= 0 ? header + 1 : lines.findIndex((line) => line && !isComment(line))
  const frame: Frame = { width: 0, height: 0 }
  // Above a header, a line that means nothing to us is a title or a remark.
  lines.slice(0, bodyStart).forEach((line, i) => atLine(i + 1, () => readPreambleLine(line, frame, draft)))
  const body = lines.slice(bodyStart).filter((line) => !isComment(line))
  if (!body.some((line) => line.includes('!')) && rowsIn(body.join('')) < frame.height)
    draft.remarks.push(remark('mayBeCutShort'))
  return draft.readCells((setup) => {
    const origin = frame.origin ?? (draft.hasRule && setup.grid ? centred(frame, setup.grid) : { x: 0, y: 0 })
    return readBody(lines, bodyStart, origin, setup, draft.rule.hasHistory)
  })
}

function rowsIn(body: string): number {
  let rows = 1
  for (const [, count] of body.matchAll(/(?<!\d)(\d*)\$/g)) rows += Number(count || 1)
  return rows
}

/** The cells of a bare two-state body that is known to be sound. */
export const cellsOfRle = (body: string, setup: Setup): Cells => readBody([body], 0, { x: 0, y: 0 }, setup)

/** As in Golly: in the middle by the header's size, or in the corner if that size is no use. */
function centred({ width, height }: Frame, grid: Grid): Point {
  const fits = width > 0 && height > 0 && width <= grid.width && height <= grid.height
  if (!fits) return grid
  return { x: grid.x + (grid.width >> 1) - (width >> 1), y: grid.y + (grid.height >> 1) - (height >> 1) }
}

export const hasRleHeader = (lines: string[]): boolean => lines.some((line) => RLE_HEADER_START.test(line))

/** With no header, only text that could be nothing but RLE is read, so that "boo" is not two cells. */
export function isBareRle(lines: string[]): boolean {
  const [runs, ...afterEnd] = lines
    .filter((line) => !isComment(line))
    .join('')
    .split('!', 2)
  if (/[^\dbo$\s]/i.test(runs)) return afterEnd.length > 0 && /^[\d.$A-Xp-y]+$/.test(runs) && /\$|\d\./.test(runs)
  return /o/i.test(runs) && !/^[BO][bo]+$/.test(runs) && (afterEnd.length > 0 || /[\d$]/.test(runs))
}

function readPreambleLine(line: string, frame: Frame, draft: Draft): void {
  if (RLE_HEADER_START.test(line)) {
    const header = HEADER.exec(line)?.groups
    if (!header) throw problem('badRleHeader', { text: excerpt(line) })
    Object.assign(frame, { width: Number(header.width), height: Number(header.height) })
    if (header.rule) draft.setRule(header.rule)
  } else if (/^#CXRLE\b/i.test(line)) {
    const position = /\bPos\s*=\s*([^,\s]*)\s*,?\s*(\S*)/i.exec(line)
    const generation = /\bGen\s*=\s*(\S*)/i.exec(line)
    if (position) frame.origin = { x: wholeNumber('x', position[1]), y: wholeNumber('y', position[2]) }
    if (generation) draft.generation = generationFrom('Gen', generation[1])
  } else {
    // The older lines for a position and a rule. They differ only in case.
    const position = /^#[PR]\s+(-?\d+)\s+(-?\d+)$/i.exec(line)
    if (position) frame.origin = { x: Number(position[1]), y: Number(position[2]) }
    else if (/^#r\s|^#R\s+[^\s/]*\/\S*$/.test(line)) draft.setRule(line.slice(2))
    else readComment(line, draft)
  }
}

function readBody(lines: string[], start: number, origin: Point, setup: Setup, hasHistory = false): Cells {
  const cells = new LimitedCellsWriter()
  const states = hasHistory ? HISTORY_STATES : statesOf(setup).length
  const stateOf = states > 2 ? manyStates(states) : twoStates()
  let { x, y } = origin
  // Kept across lines, because some writers wrap in the middle of a count.
  let count = ''
  let lastLine = start

  const readSymbol = (symbol: string): void => {
    const state = symbol === '$' ? 0 : stateOf(symbol)
    if (state === PREFIX) return
    const length = count ? Number(count) : 1
    count = ''
    if (hasHistory ? state & 1 : state) {
      if (setup.grid) checkInside({ x, y, width: length, height: 1 }, setup.grid)
      cells.add(x, y, length, hasHistory ? 1 : state)
    }
    x = symbol === '$' ? origin.x : x + length
    if (symbol === '$') y += length
  }

  const readLines = (): void => {
    for (let i = start; i < lines.length; i++) {
      if (isComment(lines[i])) continue
      for (const symbol of lines[i]) {
        lastLine = i
        if (symbol === '!') return
        if (symbol >= '0' && symbol <= '9') count += symbol
        else if (symbol.trim()) readSymbol(symbol)
      }
    }
    if (count) throw problem('danglingCount', { count: excerpt(count) })
  }

  atLine(() => lastLine + 1, readLines)
  return cells.finish()
}

const HISTORY_STATES = 7
/** A letter from p to y, which adds a multiple of 24 to the state after it. */
const PREFIX = -1

/** Some files in LifeWiki's archive mark cells with x or y, and multi-state writers use A. */
function twoStates(): (symbol: string) => number {
  const seen = new Set<string>()
  return (symbol) => {
    if (symbol < 'a') {
      // B and O are b and o in capitals, unless "." or A shows a multi-state file, in which they are states 2 and 15.
      seen.add(symbol)
      const isMultiState = seen.has('.') || seen.has('A')
      const state = /[C-NP-X]/.test(symbol) ? symbol : isMultiState && ['B', 'O'].find((letter) => seen.has(letter))
      if (state) throw problem('badState', { state, states: 2 })
    }
    if ('oxyAO'.includes(symbol)) return 1
    if ('b.B'.includes(symbol)) return 0
    throw problem('badRleSymbol', { symbol: excerpt(symbol) })
  }
}

function manyStates(states: number): (symbol: string) => number {
  let prefix = ''
  return (symbol) => {
    const word = prefix + symbol
    prefix = /^[p-y]$/.test(word) ? word : ''
    if (prefix) return PREFIX
    if (word === '.' || word === 'b') return 0
    if (word === 'o') return 1
    if (symbol < 'A' || symbol > 'X') throw problem('badRleSymbol', { symbol: excerpt(word) })
    const state = symbol.charCodeAt(0) - 64 + (word.length > 1 ? 24 * (word.charCodeAt(0) - 111) : 0)
    if (state >= states) throw problem('badState', { state: word, states })
    return state
  }
}
