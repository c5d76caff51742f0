// Rows of cells, as people type them, spreadsheets save them and programs print them.
import { LimitedCellsWriter, type Cells } from '../world/cells'
import { numberFrom } from '../world/parameter'
import { atLine, excerpt, problemAt, remark, type ProblemData } from '../world/problem'
import { isComment } from './comments'

export interface Matrix {
  cells: Cells
  width: number
  height: number
  remarks: ProblemData[]
}

interface Row {
  text: string
  line: number
}

const BLANK = ' '
const FAULT = '?'
/** Stands for the rows that are missing where a bracket is never closed. No real row in brackets has one. */
const UNCLOSED = '['
/** What a field may be beside a digit. */
const MARKS = new Map(Object.entries({ '': BLANK, '.': '0', false: '0', true: '1', x: '1', o: '1', '*': '1' }))
/** The start of lists in a list, perhaps in a line of code, whose first has more than a pair's two entries. */
const BRACKETS_START = /^[\w\s.=(]{0,60}[[{][\s[{]*(?:[\w.+/"]+[\s,;]+){2}[\w"]/

function symbolOf(field: string): string {
  const text = field.replaceAll('"', '').trim()
  const digit = `${numberFrom(text)}`
  return digit.length === 1 ? digit : (MARKS.get(text.toLowerCase()) ?? FAULT)
}

/** A row as one symbol for each cell. */
function symbolsOf(text: string, isTabbed: boolean): string {
  const delimiter = /[,;]/.test(text) ? /[,;]/ : isTabbed ? '\t' : undefined
  if (delimiter) return text.split(delimiter).map(symbolOf).join('').trimEnd()
  const digits = text.replace(/[\s"]/g, '')
  if (/^\d*$/.test(digits)) return digits
  // Marks between spaces are plaintext.
  return /\d|true|false/i.test(text) ? text.trim().split(/\s+/).map(symbolOf).join('') : FAULT
}

/** Whether tabs stand between cells, and are not an indent or stray. */
const areTabbed = (rows: Row[]): boolean =>
  rows.some(({ text }) => text.includes('\t')) &&
  (rows.some(({ text }) => text.trim().includes('\t')) || rows.every(({ text }) => symbolOf(text) !== FAULT))

/** A spreadsheet's error, such as #N/A, is not a comment. */
const isRow = (text: string): boolean =>
  /[\S\t]/.test(text) && (!isComment(text.trim()) || /^\s*#(N\/A|[A-Z/0]+[!?])/.test(text))

function rowsOf(raw: string[]): Row[] {
  const rows = raw.flatMap((text, i) => (isRow(text) ? { text, line: i + 1 } : []))
  const start = rows.slice(0, 9).map(({ text }) => text)
  return BRACKETS_START.test(start.join('\n')) ? rowsInBrackets(rows) : rows
}

/** The innermost lists, each of which may run over several lines. Anything stray between them becomes a faulty row. */
function rowsInBrackets(lines: Row[]): Row[] {
  const rows: Row[] = []
  let open: Row | undefined
  let depth = 0
  for (const { text, line } of lines) {
    for (const part of text.split(/([[\]{};])/)) {
      if (part === '[' || part === '{') [open, depth] = [{ text: '', line }, depth + 1]
      else if (part === ']' || part === '}' || part === ';') {
        if (open) rows.push(open)
        open = open && part === ';' ? { text: '', line } : undefined
        if (part !== ';') depth--
      } else if (open) open.text += ` ${part}`
      else if (depth > 0 && /[^\s,]/.test(part)) rows.push({ text: part, line })
    }
  }
  if (depth > 0) rows.push({ text: UNCLOSED, line: lines.at(-1)!.line })
  return rows.map(({ text, line }) => ({ text: text.replace(/\s+/g, ' ').trim(), line }))
}

/** One of its first rows may be faulty, which reading it then names. `raw` are lines with their spaces and tabs. */
export function isMatrix(raw: string[]): boolean {
  if (raw.some((line) => /^[^#]*[$!]/.test(line))) return false
  const rows = rowsOf(raw)
  const isTabbed = areTabbed(rows)
  const filled = rows.filter(({ text }) => /[^\s,;]/.test(text))
  return filled.slice(0, 2).some(({ text }) => !text.includes('[') && !symbolsOf(text, isTabbed).includes(FAULT))
}

/** Empty lines mean nothing, and short rows end in dead cells. */
export function readMatrix(raw: string[], states = 2): Matrix {
  const texts = rowsOf(raw)
  const isTabbed = areTabbed(texts)
  const all = texts.map((row) => ({ ...row, symbols: symbolsOf(row.text, isTabbed) }))
  // Where dead cells are written out, an empty row or margin is no part of the board, and another gap is a slip.
  const hasZeros = all.some(({ symbols }) => symbols.includes('0'))
  const rows = all.filter(({ symbols, text }) => symbols || (!hasZeros && (isTabbed || text.trim())))
  const margin = hasZeros ? rows.reduce((least, { symbols }) => Math.min(least, symbols.search(/\S/)), Infinity) : 0

  const cells = new LimitedCellsWriter()
  const stranger = new RegExp(`[^${BLANK}0-${Math.min(states - 1, 9)}]`)
  let width = 0
  rows.forEach(({ text, line, symbols }, y) => {
    const row = symbols.slice(margin)
    if (text === UNCLOSED) throw problemAt(line, 'openBracket')
    if (stranger.test(row)) throw problemAt(line, 'badMatrixRow', { text: excerpt(text.trim().replaceAll('\t', ' ')) })
    if (hasZeros && row.includes(BLANK)) throw problemAt(line, 'blankAmongZeros')
    atLine(line, () => {
      for (const run of row.matchAll(/([1-9])\1{0,999}/g)) cells.add(run.index, y, run[0].length, Number(run[1]))
    })
    width = Math.max(width, row.length)
  })

  // An editor that trims lines leaves nothing of a row of empty cells.
  const hasBlanks = !hasZeros && rows.some(({ symbols }) => symbols.includes(BLANK))
  const gap = hasBlanks && rows.find(({ line }, i) => i < rows.length - 1 && !raw[line].trim() && !isRow(raw[line]))
  const remarks = gap ? [{ ...remark('emptyLineSkipped'), line: gap.line + 1 }] : []
  return { cells: cells.finish(), width, height: rows.length, remarks }
}
