import { LimitedCellsWriter, type Cells } from '../../world/cells'
import { atLine } from '../../world/problem'
import type { Element } from './tree'

/** A row's entries stand between spaces or commas. Where each is one digit (`areDigits`), they may run together. */
export function entriesOf({ text }: Element, areDigits: boolean): string[] {
  return areDigits && /^\d+$/.test(text) ? [...text] : text.split(/[\s,;]+/).filter(Boolean)
}

export function sizeOfRows(rows: Element[], areDigits: boolean): { width: number; height: number } {
  return { width: rows.reduce((most, row) => Math.max(most, entriesOf(row, areDigits).length), 0), height: rows.length }
}

/** Rows as a whole rectangle from (0, 0), with its empty cells. */
export function rectangleOf(rows: Element[], areDigits: boolean, stateOf: (text: string) => number): Cells {
  const { width } = sizeOfRows(rows, areDigits)
  const cells = new LimitedCellsWriter()
  rows.forEach((row, y) =>
    atLine(row.line, () => {
      const entries = entriesOf(row, areDigits)
      entries.forEach((entry, x) => cells.add(x, y, 1, stateOf(entry)))
      if (entries.length < width) cells.add(entries.length, y, width - entries.length, 0)
    }),
  )
  return cells.finish()
}
