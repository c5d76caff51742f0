import { FIRST_SETUP, modelOf, setupFor } from '../models'
import { LimitedCellsWriter, type Cells } from '../world/cells'
import { LIMITS } from '../world/limits'
import type { Pattern } from '../world/pattern'
import { atLine, excerpt, problem } from '../world/problem'
import type { Point } from '../world/rect'
import type { Setup } from '../world/world'
import { naturalNumber, wholeNumber } from './text'

const HEADER_START = /^x\s*=/i
const HEADER = /^x\s*=\s*\d+\s*,?\s*y\s*=\s*\d+(?:\s*,?\s*rule\s*=(?<rule>.*)|\s*,)?$/i

interface Preamble {
  setup: Setup
  origin: Point
  generation: number
}

const isComment = (line: string): boolean => line.startsWith('#')

export function readRle(lines: string[]): Pattern {
  const header = lines.findIndex((line) => HEADER_START.test(line))
  const bodyStart = header >= 0 ? header + 1 : bareBodyStart(lines)
  const preamble: Preamble = { setup: setupFor(modelOf(FIRST_SETUP)), origin: { x: 0, y: 0 }, generation: 0 }
  // Above a header, a line that means nothing to us is a title or a remark.
  lines.slice(0, bodyStart).forEach((line, i) => atLine(i + 1, () => readPreambleLine(line, preamble)))
  return { setup: preamble.setup, generation: preamble.generation, cells: readBody(lines, bodyStart, preamble) }
}

/** With no header, only text that could be nothing but RLE is read, so that "boo" is not two cells. */
function bareBodyStart(lines: string[]): number {
  const start = lines.findIndex((line) => line && !isComment(line))
  if (start < 0) throw problem('emptyPattern')
  const body = lines.slice(start).filter((line) => !isComment(line))
  const [runs, ...afterEnd] = body.join('').split('!', 2)
  const isRle = !/[^\dbo$\s]/i.test(runs) && /o/i.test(runs) && (afterEnd.length > 0 || /[\d$]/.test(runs))
  if (isRle) return start
  return atLine(start + 1, () => {
    throw problem('notAPattern', { text: excerpt(lines[start]) })
  })
}

function readPreambleLine(line: string, preamble: Preamble): void {
  const setRule = (rule: string): void => {
    preamble.setup = setupFor(modelOf(preamble.setup), { rule: rule.trim() })
  }
  if (HEADER_START.test(line)) {
    const header = HEADER.exec(line)
    if (!header) throw problem('badRleHeader', { text: excerpt(line) })
    if (header.groups?.rule) setRule(header.groups.rule)
  } else if (/^#CXRLE\b/i.test(line)) {
    const position = /\bPos\s*=\s*([^,\s]*)\s*,?\s*(\S*)/i.exec(line)
    const generation = /\bGen\s*=\s*(\S*)/i.exec(line)
    if (position) preamble.origin = { x: wholeNumber('x', position[1]), y: wholeNumber('y', position[2]) }
    if (generation) preamble.generation = generationFrom(generation[1])
  } else {
    // The older lines for a position and a rule. They differ only in case.
    const position = /^#[PR]\s+(-?\d+)\s+(-?\d+)$/i.exec(line)
    if (position) preamble.origin = { x: Number(position[1]), y: Number(position[2]) }
    else if (/^#r\s|^#R\s+\S*\/\S*$/.test(line)) setRule(line.slice(2))
  }
}

function generationFrom(text: string): number {
  const generation = naturalNumber('Gen', text)
  if (generation > LIMITS.generations) throw problem('tooManyGenerations')
  return generation
}

const DEAD = 'b.B'
/** Some files in LifeWiki's archive mark cells with x or y, and multi-state writers use A. */
const ALIVE = 'oxyAO'

function readBody(lines: string[], start: number, { origin, setup }: Preamble): Cells {
  const cells = new LimitedCellsWriter()
  let { x, y } = origin
  // Kept across lines, because some writers wrap in the middle of a count.
  let count = ''
  let lineIndex = start
  let lastLine = start
  const letters = new Set<string>()

  const readSymbol = (symbol: string): void => {
    const length = count ? Number(count) : 1
    count = ''
    if (symbol === '$') {
      x = origin.x
      y += length
      return
    }
    if (symbol < 'a') checkStateLetter(symbol, letters, setup)
    if (ALIVE.includes(symbol)) cells.add(x, y, length)
    else if (!DEAD.includes(symbol)) throw problem('badRleSymbol', { symbol: excerpt(symbol) })
    x += length
  }

  const readLines = (): void => {
    for (; lineIndex < lines.length; lineIndex++) {
      if (isComment(lines[lineIndex])) continue
      for (const symbol of lines[lineIndex]) {
        lastLine = lineIndex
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

/** B and O are b and o in capitals, unless "." or A shows a multi-state file, in which they are states 2 and 15. */
function checkStateLetter(symbol: string, seen: Set<string>, setup: Setup): void {
  seen.add(symbol)
  const multiState = seen.has('.') || seen.has('A')
  const state = /[C-NP-X]/.test(symbol) ? symbol : multiState && ['B', 'O'].find((letter) => seen.has(letter))
  if (state) throw problem('badState', { state, states: modelOf(setup).states.length })
}
