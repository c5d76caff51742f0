import { modelOf, summarise } from '../models'
import { findRuleFile } from '../models/table/rule-file'
import { NO_CELLS } from '../world/cells'
import { LIMITS } from '../world/limits'
import { NO_NOTES, type Notes } from '../world/pattern'
import { excerpt, problem } from '../world/problem'
import type { Setup, World } from '../world/world'
import { isComment } from './comments'
import { findCsvHeader, readCsv, writeCsv } from './csv'
import { Draft } from './draft'
import { readGollyRule } from './golly-rule'
import type { Reading, ReadOptions } from './reading'
import { readRle, RLE_HEADER_START } from './rle-reader'
import { writeRle } from './rle-writer'
import { readScenario } from './scenario/reader'
import { findXml } from './scenario/tree'
import { writeScenario } from './scenario/writer'
import { linesOf } from './text'

const WRITERS: Record<string, (world: World, notes: Notes) => string> = {
  rle: writeRle,
  xml: writeScenario,
  csv: writeCsv,
  json: (world) => `${JSON.stringify(summarise(world))}\n`,
}

export const FORMATS = Object.keys(WRITERS)

/** RLE where it can hold the board. */
export const usualFormat = (setup: Setup): string =>
  modelOf(setup).isRuleBased && setup.grid?.edges !== 'mirror' ? 'rle' : 'xml'

/** Reads any format, known by its content, or throws a problem that names the line and the cause. */
export function readPattern(text: string, options: ReadOptions = {}): Reading {
  if (typeof text !== 'string') throw problem('notAPattern', { text: excerpt(String(text)) })
  if (text.length > LIMITS.fileBytes) throw problem('fileTooLarge')
  if (findXml(text) >= 0) return readScenario(text, options)

  const lines = linesOf(text)
  const table = findRuleFile(text) >= 0 ? takeTable(lines) : undefined
  const draft = new Draft(options, table)
  if (table && !lines.some((line) => RLE_HEADER_START.test(line))) return draft.finish(NO_CELLS)
  const csvHeader = findCsvHeader(lines)
  return draft.finish(csvHeader ? draft.readCells((setup) => readCsv(lines, csvHeader, setup)) : readRle(lines, draft))
}

/** Reads the rule file that stands before or after a pattern, or alone, and leaves its lines empty. */
function takeTable(lines: string[]): Setup {
  const start = lines.findIndex((line) => findRuleFile(line) >= 0)
  let end = lines.findIndex((line, i) => i > start && RLE_HEADER_START.test(line))
  while (end > 0 && isComment(lines[end - 1])) end--
  if (end < 0) end = lines.length
  const ruleFile = lines.map((line, i) => (i >= start && i < end ? line : ''))
  lines.fill('', start, end)
  return readGollyRule(ruleFile.join('\n')).setup
}

export function writeWorld(world: World, format: string, notes = NO_NOTES): string {
  if (!FORMATS.includes(format)) {
    throw problem('unknownFormat', { format: excerpt(String(format)), known: FORMATS.join(', ') })
  }
  return WRITERS[format](world, notes)
}
