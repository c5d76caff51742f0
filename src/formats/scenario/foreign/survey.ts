// Collects what another program's scenario says, by the shape of its tree more than by its names.
import { plainName } from '../../../world/names'
import { numberFrom } from '../../../world/parameter'
import type { Element } from '../tree'
import { SYNONYMS } from './synonyms'
import { gistOf, wordFor, wordsOf } from './words'

/** An attribute or a leaf element. */
export interface Fact {
  name: string
  /** What it may be known by, the most exact first: its plain name with that of the tag around it, without, and its gist. */
  keys: string[]
  value: string
  line: number
}

type Part = keyof typeof SYNONYMS.parts

/** The parts of a cell, a random state, a colour or a key to the states. */
export type Entry = Partial<Record<Part, string>> & { line: number }

export interface Row {
  states: string[]
  line: number
}

/** How much of a state there is. `unit` are the names that may tell whether that is a count or a share. */
export interface Amount {
  state: string
  amount: string
  unit: string
  line: number
}

export const statesIn = (text: string): string[] => text.split(/[\s,;|[\]]+/).filter(Boolean)

const isNumber = (text = ''): boolean => !Number.isNaN(numberFrom(text.replace(/%$/, '')))
const isLeaf = ({ children }: Element): boolean => children.length === 0

/** An element's attributes and leaves, with their names. */
const partsOf = ({ attributes, children }: Element): [string, string][] => [
  ...Object.entries(attributes).map(([name, value]): [string, string] => [name, value.trim()]),
  ...children.filter(isLeaf).map(({ name, text }): [string, string] => [name, text]),
]

const partNamed = (name: string): Part | undefined => wordFor(SYNONYMS.parts, plainName(name), gistOf(name))

function entryOf(element: Element): Entry {
  const entry: Entry = { line: element.line }
  for (const [name, value] of partsOf(element)) {
    const part = partNamed(name)
    if (part && value) entry[part] ??= value
  }
  return entry
}

const stateOf = ({ state, name, number, value, type }: Entry): string | undefined =>
  state ?? name ?? type ?? value ?? number

function keysOf(name: string, owner: string): string[] {
  const own = [plainName(name), gistOf(name) || (/size|dim/i.test(name) ? 'size' : plainName(name))]
  // <edge type="finite"/> is about the edge.
  const owners = /^(type|value|val|text|name)$/i.test(name) ? [plainName(owner), gistOf(owner)] : []
  const isOfScreen =
    /^(display|window|screen|canvas|scene|view|cell$)/i.test(owner) && /^(width|height|size)$/.test(own[1])
  return isOfScreen ? ['display'] : [`${plainName(owner)}.${own[0]}`, ...owners, ...own]
}

/** An element, and what can be told from where it stands. */
interface Place {
  element: Element
  owner: Element
  kind?: keyof typeof SYNONYMS.tags
  /** Whether it has a sibling of its name, with or without a number after it. */
  isRepeated: boolean
}

export class Survey {
  readonly facts: Fact[] = []
  readonly rows: Row[] = []
  /** Cells with a place, and cells that only follow one another. */
  readonly cells: Entry[] = []
  readonly unplaced: Row = { states: [], line: 0 }
  /** For a state, the numbers of its cells in reading order. */
  readonly numbered: { state: string; numbers: string[]; line: number }[] = []
  readonly amounts: Amount[] = []
  readonly colours: Entry[] = []
  /** From a state's number to its name. */
  readonly legend = new Map<string, string>()

  constructor(root: Element) {
    this.visit(root, undefined, false)
  }

  private visit(element: Element, owner: Element | undefined, isRepeated: boolean): void {
    const { name, attributes, children, text, line } = element
    const withOwner = `${plainName(owner?.name ?? '')}.${plainName(name)}`
    const kind = wordFor(SYNONYMS.tags, withOwner, plainName(name), gistOf(name))
    if (owner && this.takeWhole({ element, owner, kind, isRepeated })) return
    this.note(name, text, owner?.name ?? '', line)
    for (const [attribute, value] of Object.entries(attributes)) this.note(attribute, value, name, line)
    const stems = children.map((child) => child.name.replace(/_?\d+$/, ''))
    const counts = new Map<string, number>()
    for (const stem of stems) counts.set(stem, (counts.get(stem) ?? 0) + 1)
    children.forEach((child, i) => this.visit(child, element, counts.get(stems[i])! > 1))
  }

  private note(name: string, value: string, owner: string, line: number): void {
    if (value.trim()) this.facts.push({ name, keys: keysOf(name, owner), value: value.trim(), line })
  }

  /** Takes an element that holds more than one value, if it has a shape that we know. */
  private takeWhole(place: Place): boolean {
    const { element, owner, kind, isRepeated } = place
    const { name, text, line, children } = element
    const entry = entryOf(element)
    const row = kind === 'row' ? namedRowIn(place) : unnamedRowIn(place)
    const isRecord = children.every(isLeaf) && new Set(children.map((child) => child.name)).size === children.length
    const isParameter = kind === 'parameter' || (kind !== 'state' && /param/i.test(owner.name))

    if (row) this.rows.push({ states: row, line })
    else if ((kind === 'counts' || kind === 'percents') && !text && children.length > 0)
      for (const child of children) this.amounts.push(amountOf(child, kind))
    else if (!isRecord || kind === 'whole') return false
    else if (kind === 'colour') this.colours.push({ ...entry, state: stateOf(entry) })
    else if (entry.x && entry.y && (isRepeated || kind === 'cell' || entry.state || text)) {
      // Failing all else the tag tells the state, as in <tree x="1" y="2"/> or <trees><cell …/></trees>.
      const tag = kind === 'cell' && !/cell/i.test(owner.name) ? owner.name : name
      this.cells.push({ ...entry, state: cellStateOf(element) || tag })
    } else if (isParameter && entry.name && (entry.value || text))
      this.note(entry.name, entry.value ?? text, name, line)
    else return this.takeState(place, entry)
    return true
  }

  /** An element about one state: its name beside its number, and its cells or amount. Or just the next cell. */
  private takeState({ element, owner, kind, isRepeated }: Place, entry: Entry): boolean {
    const { text, line } = element
    const state = stateOf(entry)
    const number = [entry.number, entry.value, entry.state].find((part) => /^-?\d+$/.test(part ?? ''))
    const name = [entry.name, entry.state, entry.type].find((part) => part && !isNumber(part))
    const isKey = kind === 'state' && number !== undefined && name !== undefined
    if (isKey) this.legend.set(number, name)

    const around = [...Object.values(owner.attributes), owner.name].join(' ')
    const figure = kind === 'state' && state !== undefined ? text : ''
    if (state && /^\d[\d\s,]*$/.test(figure) && (!isNumber(figure) || /list/i.test(around))) {
      this.numbered.push({ state, numbers: statesIn(figure), line })
    } else if (state && (kind === 'state' || isRepeated) && isNumber(entry.count ?? figure)) {
      this.amounts.push(amountOf(element, around))
    } else if (!isKey && isRepeated && (kind === 'cell' || (kind === 'state' && isNumber(text)))) {
      this.unplaced.states.push(cellStateOf(element))
      this.unplaced.line ||= line
    } else return isKey
    return true
  }
}

function cellStateOf(cell: Element): string {
  const entry = entryOf(cell)
  return entry.state ?? (cell.text || (stateOf(entry) ?? ''))
}

/** A row's states may be its text, an attribute or its children. */
function namedRowIn({ element, owner, isRepeated }: Place): string[] | undefined {
  const { name, text, attributes, children } = element
  if (children.length > 0)
    return children.map(entryOf).some(({ x, y }) => x && y) ? undefined : children.map(cellStateOf)
  // Beside a <col>, or in <numRow>, a lone number is the height.
  const isLoneNumber = !isRepeated && /^\d+$/.test(text)
  if (isLoneNumber && (/num|size/i.test(name) || owner.children.some((other) => partNamed(other.name) === 'x'))) return
  const [longest = ''] = Object.values(attributes).sort((a, b) => b.length - a.length)
  return statesIn(text || longest)
}

/** Any tag is a row if it is repeated with a list of digits in it, unless its name says that they are something else. */
function unnamedRowIn({ element: { name, text, attributes }, owner, isRepeated }: Place): string[] | undefined {
  const isList = isRepeated && Object.keys(attributes).length === 0 && /^(-?\d[\s,;]*){3,}$/.test(text.slice(0, 999))
  return isList && !/col|neighb|loc|pos|cell$/i.test(`${owner.name} ${name}`) ? statesIn(text) : undefined
}

/** The state or the amount may be the text, and the state may also be in the tag, as in <num1>35</num1>. */
function amountOf(element: Element, around: string): Amount {
  const entry = entryOf(element)
  const { name, text, line } = element
  const [unit = ''] = partsOf(element).find(([part]) => partNamed(part) === 'count') ?? []
  const inTag = wordsOf(name).filter((word) => !wordFor(SYNONYMS.units, word))
  const state = stateOf(entry) ?? (entry.count && text ? text : inTag.join(' '))
  return { state, amount: entry.count ?? text, unit: `${unit} ${name} ${around}`, line }
}
