import { checkCells, modelOf } from '../models'
import { LIMITS } from '../world/limits'
import type { Pattern } from '../world/pattern'
import { excerpt, problem } from '../world/problem'
import { summarise } from '../world/summary'
import type { World } from '../world/world'
import { findCsvHeader, readCsv, writeCsv } from './csv'
import { readRle } from './rle-reader'
import { writeRle } from './rle-writer'
import { linesOf } from './text'

const WRITERS: Record<string, (world: World) => string> = {
  rle: writeRle,
  csv: writeCsv,
  json: (world) => `${JSON.stringify(summarise(world, modelOf(world.setup)))}\n`,
}

export const FORMATS = Object.keys(WRITERS)

/** Reads any format, known by its content, or throws a problem that names the line and the cause. */
export function readPattern(text: string): Pattern {
  if (typeof text !== 'string') throw problem('notAPattern', { text: excerpt(String(text)) })
  if (text.length > LIMITS.fileBytes) throw problem('fileTooLarge')
  const lines = linesOf(text)
  const csvHeader = findCsvHeader(lines)
  const pattern = csvHeader ? readCsv(lines, csvHeader) : readRle(lines)
  checkCells(modelOf(pattern.setup), pattern.cells)
  return pattern
}

export function writeWorld(world: World, format: string): string {
  if (!FORMATS.includes(format)) {
    throw problem('unknownFormat', { format: excerpt(String(format)), known: FORMATS.join(', ') })
  }
  return WRITERS[format](world)
}
