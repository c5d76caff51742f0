// Live cells as [x,y] pairs. A JSON list of them reads the same.
import { forEachRun, LimitedCellsWriter, type Cells } from '../world/cells'
import { atLine, excerpt, problem } from '../world/problem'
import type { World } from '../world/world'
import { isComment } from './comments'
import { checkStates } from './matrix-writer'
import { checkWritable, wholeNumber } from './text'

export const isPairs = (lines: string[]): boolean =>
  /^(\[|\(\s*-?\d)/.test(lines.find((line) => line && !isComment(line)) ?? '')

/** Lists of two in a list, with nothing but 0 and 1. */
export const mayBeMatrix = (lines: string[]): boolean => {
  const text = lines.filter((line) => !isComment(line)).join(' ')
  return /^\s*\[\s*\[/.test(text) && !/[2-9-]|\d\d/.test(text)
}

export function readPairs(lines: string[]): Cells {
  const text = lines.map((line) => (isComment(line) ? '' : line)).join('\n')
  const cells = new LimitedCellsWriter()
  // A pair, or what may stand between pairs.
  const token = /[[(]\s*([^\s,;()[\]]+)(?:\s*[,;]\s*|\s+)([^\s,;()[\]]+)\s*[\])]|[\s,;]+|\[(?=\s*[[\]])|\]/y
  let at = 0
  atLine(
    () => text.slice(0, at).split('\n').length,
    () => {
      for (; at < text.length; at = token.lastIndex) {
        const found = token.exec(text)
        if (!found) throw problem('badPair', { text: excerpt(text.slice(at, at + 30).split('\n')[0]) })
        if (found[1]) cells.add(wholeNumber('x', found[1]), wholeNumber('y', found[2]))
      }
    },
  )
  return cells.finish()
}

/** A text for each live cell, in reading order, for a format that has no states. */
export function listCells(world: World, write: (x: number, y: number) => string, offset = { x: 0, y: 0 }): string {
  checkStates(world)
  const texts: string[] = []
  let length = 0
  forEachRun(world.cells(), (x, y, count) => {
    for (let i = 0; i < count; i++) length += texts[texts.push(write(x + i + offset.x, y + offset.y)) - 1].length
    checkWritable(length)
  })
  return texts.join('')
}

export const writePairs = (world: World): string => `${listCells(world, (x, y) => `[${x},${y}]`) || '[]'}\n`
