// Collects what another program's scenario says, whatever the shape of its tree.
import { plainName } from '../../world/names'
import { SYNONYMS } from './synonyms'
import type { Element } from './tree'

/** An attribute or a leaf element. */
export interface Fact {
  name: string
  /** Its plain name with that of the tag around it, and without. */
  keys: string[]
  value: string
  line: number
}

/** The parts of a cell, a random state or a colour. */
export type Entry = Partial<Record<keyof typeof SYNONYMS.parts, string>> & { line: number }

export interface Survey {
  facts: Fact[]
  rows: { states: string[]; line: number }[]
  cells: Entry[]
  counts: Entry[]
  percents: Entry[]
  colours: Entry[]
}

/** Our word for the first of these keys that has one. */
export function wordFor<Word extends string>(synonyms: Record<Word, string[]>, ...keys: string[]): Word | undefined {
  const words = Object.keys(synonyms) as Word[]
  for (const key of keys) {
    const word = words.find((ours) => plainName(ours) === key || synonyms[ours].includes(key))
    if (word) return word
  }
  return undefined
}

export const statesIn = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean)

const keysOf = (name: string, owner: string): string[] => [`${plainName(owner)}.${plainName(name)}`, plainName(name)]

/** An element's attributes and leaves, by their plain names. */
const partsOf = ({ attributes, children }: Element): [string, string][] =>
  [...Object.entries(attributes), ...children.map(({ name, text }) => [name, text])].map(([name, value]) => [
    plainName(name),
    value.trim(),
  ])

function entryOf(element: Element): Entry {
  const entry: Entry = { line: element.line }
  for (const [key, value] of partsOf(element)) {
    const part = wordFor(SYNONYMS.parts, key)
    if (part) entry[part] = value
  }
  return entry
}

/** The state or the amount may be the text, and the state may also be in the tag, as in <num1>35</num1>. */
function amountOf(element: Element): Entry {
  const entry = entryOf(element)
  if (entry.count) return { state: element.text, ...entry }
  return { state: element.name.replace(/^num/i, ''), count: element.text, ...entry }
}

export function surveyOf(root: Element): Survey {
  const survey: Survey = { facts: [], rows: [], cells: [], counts: [], percents: [], colours: [] }

  const visit = (element: Element, owner: string): void => {
    const { name, attributes, children, text, line } = element
    const note = (name: string, value: string, owner: string): void => {
      if (value.trim()) survey.facts.push({ name, keys: keysOf(name, owner), value: value.trim(), line })
    }
    const kind = wordFor(SYNONYMS.tags, ...keysOf(name, owner))
    const parts = new Map(kind === 'parameter' ? partsOf(element) : [])

    if (kind === 'row')
      survey.rows.push({
        states: text ? statesIn(text) : children.map((cell) => cell.text || (entryOf(cell).state ?? '')),
        line,
      })
    else if (kind === 'cell') survey.cells.push({ state: text, ...entryOf(element) })
    else if (kind === 'colour') survey.colours.push(entryOf(element))
    else if ((kind === 'counts' || kind === 'percents') && !text)
      for (const child of children) survey[kind].push(amountOf(child))
    else if (parts.has('name')) note(parts.get('name')!, parts.get('value') ?? text, name)
    else {
      note(name, text, owner)
      for (const [attribute, value] of Object.entries(attributes)) note(attribute, value, name)
      for (const child of children) visit(child, name)
    }
  }
  visit(root, '')
  return survey
}
