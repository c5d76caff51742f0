import { LimitedCellsWriter, type Cells } from '../../world/cells'
import { excerpt, problemAt, readEach } from '../../world/problem'
import type { Element } from './tree'

/** What a row such as "120" is: three entries where each has one digit, one where the grid is one cell wide, or unclear. */
export type Run = 'digits' | 'one' | 'unclear'

export const runFor = (values: number, width?: number): Run =>
  width === 1 ? 'one' : values <= 10 ? 'digits' : 'unclear'

/** A row's entries stand between spaces or commas. */
export function entriesOf({ text, line }: Element, run: Run): string[] {
  if (run === 'one' || !/^\d{2,}$/.test(text)) return text.split(/[\s,;]+/).filter(Boolean)
  if (run === 'unclear') throw problemAt(line, 'unclearRow', { text: excerpt(text) })
  return [...text]
}

export const widthOfRows = (rows: Element[], run: Run): number =>
  rows.reduce((most, row) => Math.max(most, entriesOf(row, run).length), 0)

/** Rows as a whole rectangle from (0, 0), with its empty cells. */
export function rectangleOf(rows: Element[], run: Run, stateOf: (text: string) => number): Cells {
  const width = widthOfRows(rows, run)
  const cells = new LimitedCellsWriter()
  readEach(rows, (row, y) => {
    const entries = entriesOf(row, run)
    entries.forEach((entry, x) => cells.add(x, y, 1, stateOf(entry)))
    if (entries.length < width) cells.add(entries.length, y, width - entries.length, 0)
  })
  return cells.finish()
}
