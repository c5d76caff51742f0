import Papa from 'papaparse'
import { looksOf, statesOf } from '../models'
import { forEachRun, LimitedCellsWriter, type Cells } from '../world/cells'
import { fromHex, NO_COLOUR, toHex } from '../world/colour'
import type { Notes } from '../world/pattern'
import { atLine, excerpt, problem } from '../world/problem'
import type { Setup, World } from '../world/world'
import { stateReader, wholeNumber } from './text'

const COLUMNS = ['x', 'y', 'state', 'colour']
const DELIMITERS = [',', ';', '\t', '|']
/** How many lines of titles may stand above the header. */
const HEADER_WITHIN_LINES = 20

export interface CsvHeader {
  index: number
  delimiter: string
}

const columnName = (field: string): string =>
  field
    .trim()
    .toLowerCase()
    .replace(/^color$/, 'colour')

/** The first line with columns named x and y, if there is one. */
export function findCsvHeader(lines: string[]): CsvHeader | undefined {
  for (const [index, line] of lines.slice(0, HEADER_WITHIN_LINES).entries()) {
    if (/^[#!]/.test(line)) continue
    const delimiter = DELIMITERS.find((candidate) => {
      const names = line.split(candidate, 64).map((field) => columnName(field.replaceAll('"', '')))
      return names.includes('x') && names.includes('y')
    })
    if (delimiter) return { index, delimiter }
  }
  return undefined
}

export function readCsv(lines: string[], { index, delimiter }: CsvHeader, setup: Setup): Cells {
  const readState = stateReader(statesOf(setup))
  const cells = new LimitedCellsWriter()
  let columns: string[] | undefined
  let line = index

  const readRow = (row: string[]): void => {
    const fields = row.map((field) => field.trim().replace(/^"(.*)"$/, '$1'))
    if (!fields.some(Boolean)) return
    if (!columns) {
      columns = readColumns(fields)
      return
    }
    const names = columns
    if (fields.some((field, i) => field && i >= names.length)) {
      throw problem('badCsvRow', { fields: fields.length, expected: names.length })
    }
    const [x, y, stateText, colour] = COLUMNS.map((name) => fields[names.indexOf(name)] ?? '')
    const position = [wholeNumber('x', x), wholeNumber('y', y)] as const
    const state = names.includes('state') ? readState(stateText) : 1
    if (state > 0) cells.add(...position, 1, state, colour ? fromHex(colour) : NO_COLOUR)
  }

  Papa.parse<string[]>(lines.slice(index).join('\n'), {
    delimiter,
    newline: '\n',
    step: ({ data, errors }) =>
      atLine(++line, () => {
        if (errors.length > 0) throw problem('badCsvQuotes')
        readRow(data)
      }),
  })
  return cells.finish()
}

/** Other columns are passed over, unless one of ours is missing, whose name they may be misspelling. */
function readColumns(fields: string[]): string[] {
  const names = fields.map(columnName)
  const isComplete = COLUMNS.every((name) => names.includes(name))
  names.forEach((name, i) => {
    if (name && !isComplete && !COLUMNS.includes(name)) throw problem('unknownColumn', { name: excerpt(fields[i]) })
    if (COLUMNS.includes(name) && names.indexOf(name) < i) throw problem('repeatedColumn', { name })
  })
  return names
}

export function writeCsv(world: World, notes: Notes): string {
  const looks = looksOf(world.setup, notes.looks)
  const lines = [COLUMNS.join(',')]
  forEachRun(world.cells(), (x, y, length, state, colour) => {
    const rest = `,${y},${state},${toHex(colour === NO_COLOUR ? looks[state].colour! : colour)}`
    for (let i = 0; i < length; i++) lines.push(x + i + rest)
  })
  return `${lines.join('\n')}\n`
}
