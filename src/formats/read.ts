import { statesOf } from '../models'
import { findRuleFile } from '../models/table/rule-file'
import { NO_CELLS, type Cells } from '../world/cells'
import { LIMITS } from '../world/limits'
import { atLine, excerpt, problem, problemAt, remark } from '../world/problem'
import type { Setup } from '../world/world'
import { isComment } from './comments'
import { findCsvHeader, readCsv } from './csv'
import { Draft } from './draft'
import { readGollyRule } from './golly-rule'
import { isLife10x, readLife10x } from './life-10x'
import { isMacrocell, readMacrocell } from './macrocell-reader'
import { isMatrix, readMatrix } from './matrix'
import { isPairs, readPairs } from './pairs'
import { isPlaintext, readPlaintext } from './plaintext'
import type { Reading, ReadOptions } from './reading'
import { hasRleHeader, isBareRle, readRle, RLE_HEADER_START } from './rle-reader'
import { readScenario } from './scenario/reader'
import { findXml } from './scenario/tree'
import { rawLinesOf } from './text'
import { noteTitle, withoutTitle } from './titles'

/** Reads any format, known by its content, or throws a problem that names the line and the cause. */
export function readPattern(text: string, options: ReadOptions = {}): Reading {
  if (typeof text !== 'string') throw problem('notAPattern', { text: excerpt(String(text)) })
  if (text.length > LIMITS.fileBytes) throw problem('fileTooLarge')
  if (findXml(text) >= 0) return readScenario(text, options)

  const raw = rawLinesOf(text)
  // A forum wraps a pattern in a fence or in code tags.
  const lines = raw.map((line) => line.trim().replace(/^```\w*$|^\[code\]|^code: select all\s*|\[\/code\]$/gi, ''))
  const table = lines.some((line) => findRuleFile(line) >= 0) ? takeTable(lines) : undefined
  const draft = new Draft(options, table)
  const isTableAlone =
    table && !hasRleHeader(lines) && withoutTitle(lines).lines.every((line) => !line || isComment(line))
  return draft.finish(isTableAlone ? NO_CELLS : readCells(lines, raw, draft))
}

/** The formats that have a header come first, and those that might be mistaken for prose last. */
function readCells(all: string[], raw: string[], draft: Draft): Cells {
  if (isMacrocell(all)) return readMacrocell(all, draft)
  if (hasRleHeader(all)) return readRle(all, draft)
  const csvHeader = findCsvHeader(all)
  if (csvHeader) return draft.readCells((setup) => readCsv(all, csvHeader, setup))

  const { lines, title } = withoutTitle(all)
  const formats: [(lines: string[]) => boolean, () => Cells][] = [
    [isLife10x, () => readLife10x(lines, draft)],
    [isPairs, () => readPairs(lines)],
    [isMatrix, () => readDigits(lines, draft)],
    [isBareRle, () => readRle(lines, draft)],
    [isPlaintext, () => readPlaintext(lines, raw, draft)],
  ]
  const [, read] = formats.find(([isIt]) => isIt(lines)) ?? []
  if (!read) throw refusalOf(all)
  // These formats have no place for a rule, but one that is stated must never be run as another.
  all.forEach((line, i) => {
    const rule = /^(?:#r\s|!?\s?rule\s?[=:])(.*)$/i.exec(line)?.[1]
    if (rule && !/^\s*-?\d+\s+-?\d+$/.test(rule)) atLine(i + 1, () => draft.setRule(rule))
  })
  const cells = read()
  noteTitle(title, draft)
  return cells
}

function readDigits(lines: string[], draft: Draft): Cells {
  if (lines.some((line) => /^[01][\s,;]+[01]$/.test(line))) draft.remarks.push(remark('twoColumns'))
  return draft.readCells((setup) => readMatrix(lines, 0, statesOf(setup).length).cells)
}

function refusalOf(lines: string[]): Error {
  const mcell = lines.findIndex((line) => /^#MCell\b/i.test(line))
  if (mcell >= 0) return problemAt(mcell + 1, 'otherFormat', { format: 'MCell' })
  const first = lines.findIndex((line) => line && !isComment(line))
  return first < 0 ? problemAt(1, 'emptyPattern') : problemAt(first + 1, 'notAPattern', { text: excerpt(lines[first]) })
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
