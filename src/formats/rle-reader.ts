import { statesOf } from '../models'
import { LimitedCellsWriter, type Cells } from '../world/cells'
import { checkInside, ENDLESS, type Grid } from '../world/grid'
import { LIMITS } from '../world/limits'
import { atLine, excerpt, problem, readLines, remark } from '../world/problem'
import type { Point } from '../world/rect'
import type { Setup } from '../world/world'
import { isComment, readComment } from './comments'
import type { Draft } from './draft'
import { anotherPatternAt } from './first-pattern'
import { findRleHeader, readRleHeader } from './rle-header'
import { generationFrom, wholeNumber } from './text'

/** Where a file puts its pattern, and how large it says that is. */
interface Frame {
  origin?: Point
  width: number
  height: number
}

export function readRle(given: string[], draft: Draft): Cells {
  const header = findRleHeader(given)
  const start = header?.index ?? given.findIndex((line) => line && !isComment(line))
  const frame: Frame = { width: 0, height: 0 }
  // Above a header, a line that means nothing to us is a title or a remark.
  readLines(given.slice(0, start), (line) => readPreambleLine(line, frame, draft))
  const lines = [...given]
  if (header) lines[start] = atLine(start + 1, () => readHeaderLine(given[start], header.at, frame, draft))
  const body = lines.slice(start).filter((line) => !isComment(line))
  if (!body.some((line) => line.includes('!')) && rowsIn(body.join('')) < frame.height)
    draft.remarks.push(remark('mayBeCutShort'))
  const other = findOtherBody(lines, start)
  if (other >= 0) draft.remarks.push(anotherPatternAt(other))

  const read = (setup: Setup): Cells => {
    const origin = frame.origin ?? (draft.hasRule && setup.grid ? centred(frame, setup.grid) : { x: 0, y: 0 })
    draft.origin = origin
    // Only a position or a size that is given can be that of a vast board. A long run alone is more likely a mistake.
    const mayBeVast = origin.x !== 0 || origin.y !== 0 || Math.max(frame.width, frame.height) > LIMITS.coordinate
    return readBody(lines, start, origin, setup, { isMarked: draft.isMarked, mayBeVast })
  }
  return draft.readCells(read, header ? 'Life' : 'a Life board')
}

/** Gives the cells that follow on that line. The header starts `at` a place in it, perhaps after comments. */
function readHeaderLine(line: string, at: number, frame: Frame, draft: Draft): string {
  for (const comment of line.slice(0, at).split(/ (?=#[A-Z])/i)) readPreambleLine(comment.trim(), frame, draft)
  const { width, height, rule, others, body } = readRleHeader(line.slice(at))
  Object.assign(frame, { width, height })
  if (rule) draft.setRule(rule)
  if (others.length > 0) draft.remarks.push(remark('ignoredSettings', { names: excerpt(others.join(', ')) }))
  return body
}

/** The first line with cells that have no header, and stand before the pattern's start or after its end, or -1. */
function findOtherBody(lines: string[], start: number): number {
  const end = lines.findIndex((line, i) => i >= start && !isComment(line) && line.includes('!'))
  return lines.findIndex((line, i) => {
    if (isComment(line) || (i >= start && (end < 0 || i < end))) return false
    const words = line.slice(i === end ? line.indexOf('!') + 1 : 0).split(/\s+/)
    return words.some((word) => /[$!]/.test(word) && isBareRle([word]))
  })
}

function rowsIn(body: string): number {
  let rows = 1
  for (const [, count] of body.matchAll(/(?<!\d)(\d*)\$/g)) rows += Number(count) || 1
  return rows
}

/** The cells of a bare two-state body that is known to be sound. */
export const cellsOfRle = (body: string, setup: Setup): Cells => readBody([body], 0, { x: 0, y: 0 }, setup)

/** As in Golly: in the middle by the header's size, or in the corner if that size is no use. */
function centred({ width, height }: Frame, grid: Grid): Point {
  const fits = width > 0 && height > 0 && width <= grid.width && height <= grid.height
  if (!fits) return { x: grid.width === ENDLESS ? 0 : grid.x, y: grid.height === ENDLESS ? 0 : grid.y }
  return { x: grid.x + (grid.width >>> 1) - (width >> 1), y: grid.y + (grid.height >>> 1) - (height >> 1) }
}

/** With no header, only text that could be nothing but RLE is read, so that "boo" is not two cells. */
export function isBareRle(lines: string[]): boolean {
  const [runs, ...afterEnd] = lines
    .filter((line) => !isComment(line))
    .join('')
    .split('!', 2)
  if (/[^\dbo$\s]/i.test(runs))
    return afterEnd.length > 0 && /^[\d.$A-Xp-y]+$/.test(runs) && /[A-X]/.test(runs) && /\$|\d\./.test(runs)
  return /o/i.test(runs) && !/^[BO][bo]+$/.test(runs) && (afterEnd.length > 0 || /[\d$]/.test(runs))
}

function readPreambleLine(line: string, frame: Frame, draft: Draft): void {
  if (/^#CXRLE\b/i.test(line)) {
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

function readBody(
  lines: string[],
  start: number,
  origin: Point,
  setup: Setup,
  { isMarked = false, mayBeVast = false } = {},
): Cells {
  const cells = new LimitedCellsWriter(mayBeVast)
  const states = isMarked ? SUPER_STATES : statesOf(setup).length
  const stateOf = states > 2 ? manyStates(states) : twoStates()
  let { x, y } = origin
  // Kept across lines, because some writers wrap in the middle of a count.
  let count = ''
  let lastLine = start
  let hasCells = false

  const readSymbol = (symbol: string): void => {
    const state = symbol === '$' ? 0 : stateOf(symbol)
    if (state === PREFIX) return
    // As in Golly, a count of 0 is no count.
    const length = Number(count) || 1
    count = ''
    if (state) {
      if (setup.grid) checkInside({ x, y, width: length, height: 1 }, setup)
      hasCells = true
      cells.add(x, y, length, state)
    }
    x = symbol === '$' ? origin.x : x + length
    if (symbol === '$') y += length
  }

  // Golly passes over a count before "!", but digits with no cell at all are no RLE.
  const checkEnd = (mayDangle: boolean): void => {
    if (count && !mayDangle) throw problem('danglingCount', { count: excerpt(count) })
  }

  const readSymbols = (): void => {
    for (let i = start; i < lines.length; i++) {
      if (isComment(lines[i])) continue
      for (const symbol of lines[i]) {
        lastLine = i
        if (symbol === '!') return checkEnd(hasCells)
        if (symbol >= '0' && symbol <= '9') count += symbol
        else if (symbol.trim()) readSymbol(symbol)
      }
    }
    checkEnd(false)
  }

  atLine(() => lastLine + 1, readSymbols)
  return cells.finish()
}

const SUPER_STATES = 26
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
