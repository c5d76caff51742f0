// Life 1.05, which draws blocks of "." and "*" at "#P" positions, and Life 1.06, which lists coordinates.
import { LimitedCellsWriter, type Cells } from '../world/cells'
import { excerpt, problem, readLines } from '../world/problem'
import type { World } from '../world/world'
import { isComment, readComment } from './comments'
import type { Draft } from './draft'
import { gollyOffset, unusualRule } from './golly-rule'
import { listCells } from './pairs'
import { wholeNumber } from './text'

const HEADER = /^#\s*life\s*1\.0[56]/i
const COORDINATES = /^([-+\u2212]?\d+)[\s,;]+([-+\u2212]?\d+)$/
const ROW = /^[.*o\s]+$/i

/** Life 1.05 may have only the position of its first block. */
export function hasLife10xHeader(lines: string[]): boolean {
  const first = lines.find((line) => line && !isComment(line)) ?? ''
  return lines.some((line) => HEADER.test(line) || (/^#P\b/i.test(line) && ROW.test(first)))
}

/** Whether lines with no header are coordinates. Nothing but 0 and 1 is a matrix, and so are fields with gaps. */
export function isCoordinates(raw: string[]): boolean {
  const body = raw.filter((line) => line.trim() && !isComment(line.trim()))
  const [first = ''] = body
  const isSheet = body.some((line) => /\d(\t\t|\t\d\t)\d/.test(line))
  return (
    COORDINATES.test(first.trim()) &&
    !/\b0\d/.test(first) &&
    !isSheet &&
    body.some((line) => /[^01\s,;]|\d\d/.test(line))
  )
}

/** Golly takes either kind of line under either header, and so do we. Empty lines mean nothing. */
export function readLife10x(lines: string[], draft: Draft): Cells {
  const header = lines.findIndex((line) => HEADER.test(line))
  const cells = new LimitedCellsWriter()
  let [left, y] = [0, 0]
  readLines(lines, (line, i) => {
    if (!line || i <= header) return
    const point = COORDINATES.exec(line)
    if (point) {
      cells.add(wholeNumber('x', point[1]), wholeNumber('y', point[2]))
    } else if (ROW.test(line)) {
      for (const run of line.replace(/\s/g, '').matchAll(/[^.]+/g)) cells.add(left + run.index, y, run[0].length)
      y++
    } else if (/^#P(?![a-z])/i.test(line)) {
      const words = line
        .slice(2)
        .split(/[\s,]+/)
        .filter(Boolean)
      ;[left, y] = words.length > 0 ? [wholeNumber('x', words[0]), wholeNumber('y', words[1] ?? '')] : [0, 0]
    } else if (isComment(line)) {
      // The rule has been read already, and a bare "#N" only says that it is Conway's.
      if (!/^#(N$|R\s)/i.test(line)) readComment(line, draft)
    } else {
      throw problem('badLifeLine', { text: excerpt(line) })
    }
  })
  return cells.finish()
}

export function writeLife106(world: World): string {
  const rule = unusualRule(world.setup)
  return `#Life 1.06\n${rule ? `#R ${rule}\n` : ''}${listCells(world, (x, y) => `${x} ${y}\n`, gollyOffset(world.setup))}`
}
