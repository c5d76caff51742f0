// A line such as "4 8" above a board's rows, as in the Game of Life kata.
import { problemAt } from '../world/problem'

const SIZE = /^(\d+)(?: +| ?[x×,] ?)(\d+)$/i
const DRAWN_ROW = /^[.*o#\s]+$/i
/** Two numbers would be coordinates. */
const DIGIT_ROW = /^\d{2,}$|^\d([\s,;]+\d){2}/

export interface SizeLine {
  index: number
  /** Throws unless the rows are of that size. Programs differ in which side comes first, so either may. */
  check(): void
}

export function findSizeLine(lines: string[]): SizeLine | undefined {
  const isContent = (line: string): boolean => DRAWN_ROW.test(line) || /^[^#!]/.test(line)
  const index = lines.findIndex((line) => /^[^#!]/.test(line))
  const sides = SIZE.exec(lines[index] ?? '')
    ?.slice(1)
    .map(Number)
  if (!sides || lines.some((line) => /^#\s*(life|p\b)/i.test(line))) return undefined
  const rows = lines.slice(index + 1).filter(isContent)
  const isSize = DRAWN_ROW.test(rows[0] ?? '') || (DIGIT_ROW.test(rows[0] ?? '') && Math.max(...sides) > 1)
  if (!isSize) return undefined

  const height = rows.length
  const width = rows.reduce((most, row) => Math.max(most, row.replace(/[\s,;]/g, '').length), 0)
  const fits = sides.some((side, i) => side === height && width <= sides[1 - i])
  const check = (): void => {
    if (!fits) throw problemAt(index + 1, 'wrongSizeLine', { size: sides.join(' × '), width, height })
  }
  return { index, check }
}
