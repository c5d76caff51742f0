// Golly's .rule files: a name, then a table of transitions or a tree of them, and perhaps colours.
import type { Rgb } from '../../world/colour'
import { LIMITS } from '../../world/limits'
import { atLine, excerpt, problem, problemAt } from '../../world/problem'
import { readTransitions } from './transitions'
import type { Line } from './settings'
import type { Table } from './table'
import { readTree } from './tree'

const START = /^[ \t]*@RULE\b/im

/** Where a rule file starts in a text, or -1. */
export const findRuleFile = (text: string): number => text.search(START)

export interface RuleFile {
  table: Table
  /** The file without its comments and the sections that we do not use. It reads as the same table. */
  text: string
}

export function readRuleFile(source: string): RuleFile {
  const sections = sectionsOf(source)
  const [heading] = sections.get('RULE') ?? []
  const name = heading?.text.slice('@RULE'.length).trim() ?? ''
  if (!/^[\p{L}\p{N}_+.()-]{1,100}$/u.test(name))
    throw problemAt(heading?.line ?? 1, 'badTableName', { name: excerpt(name) })
  // Golly takes whichever comes first.
  const kind = [...sections.keys()].find((key) => key === 'TABLE' || key === 'TREE')
  if (!kind) throw problemAt(heading.line, 'noTransitions', { name })
  const [body, colourLines] = [sections.get(kind)!.slice(1), sections.get('COLORS')?.slice(1) ?? []]
  const text = [`@RULE ${name}`, `@${kind}`, ...body, ...(colourLines.length > 0 ? ['@COLORS', ...colourLines] : [])]
    .map((line) => (typeof line === 'string' ? line : line.text))
    .join('\n')
  if (text.length > LIMITS.tableBytes) throw problem('tableTooLarge')
  const rule = atLine(sections.get(kind)![0].line, () => (kind === 'TABLE' ? readTransitions(body) : readTree(body)))
  return { table: { name, ...rule, colours: coloursOf(colourLines, rule.states) }, text }
}

/** The lines of each section, its heading first. */
function sectionsOf(source: string): Map<string, Line[]> {
  const sections = new Map<string, Line[]>()
  let lines: Line[] = []
  source.split(/\r\n?|\n/).forEach((whole, i) => {
    const text = whole.split('#', 1)[0].trim()
    const heading = /^@([a-z]+)/i.exec(text)?.[1].toUpperCase()
    if (heading) lines = []
    if (heading && !sections.has(heading)) sections.set(heading, lines)
    if (text) lines.push({ text, line: i + 1 })
  })
  return sections
}

/** A line is a state and its red, green and blue, or six numbers for a gradient over the live states. */
function coloursOf(lines: Line[], states: number): (Rgb | undefined)[] {
  const colours = Array<Rgb | undefined>(states).fill(undefined)
  const rgb = (channels: number[]): Rgb => channels.reduce((all, one) => (all << 8) | Math.min(Math.round(one), 255), 0)
  for (const { text } of lines) {
    const numbers = (/^[\d\s,]*/.exec(text)?.[0].match(/\d+/g) ?? []).map(Number)
    if (numbers.length === 4 && numbers[0] < states) colours[numbers[0]] = rgb(numbers.slice(1))
    for (let state = 1; numbers.length === 6 && state < states; state++) {
      const share = (state - 1) / Math.max(states - 2, 1)
      colours[state] = rgb(numbers.slice(0, 3).map((from, i) => from + share * (numbers[i + 3] - from)))
    }
  }
  // The colours were chosen for Golly's dark board, and white would vanish on a light one.
  if (colours.some((colour) => colour !== undefined)) colours[0] ??= 0x202028
  return colours
}
