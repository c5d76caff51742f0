// Another program's cells: rows, one long list, or single cells.
import { excerpt, problemAt } from '../../../world/problem'
import type { Size } from './grid'
import { settingOf } from './settings'
import type { StateTranslator } from './states'
import { statesIn, type Entry, type Fact, type Row, type Survey } from './survey'

/** Fewer numbers than this under a name that we do not know are more likely a colour or a range. */
const SHORTEST_LIST = 4

/** Digits, signs or letters that run together are a state each, unless they are a state's name. */
function split(entries: string[], states: StateTranslator): string[] {
  const [run] = entries
  const isRun = entries.length === 1 && (/^\d+$/.test(run) || (/^[A-Z.*#_-]{2,}$/i.test(run) && !states.named(run)))
  return isRun && (/^\d/.test(run) || new Set(run).size <= 4) ? [...run] : entries
}

const linesOf = ({ value, line }: Fact, states: StateTranslator): Row[] =>
  value
    .split('\n')
    .map((text, i) => ({ states: statesIn(text), line: line + i }))
    .filter((row) => row.states.length > 0)
    .map((row, _, all) => (all.length > 1 || /^\d+$/.test(value) ? { ...row, states: split(row.states, states) } : row))

/** The fact that lists the cells: one with such a name, or else the only one that looks like a list of states. */
export function findList(facts: Fact[], states: StateTranslator, { width, height }: Size): Fact | undefined {
  const isState = (text: string): boolean => /^-?\d$/.test(text) || !!states.named(text)
  const lists = facts.filter((fact) => {
    const setting = settingOf(fact)
    if (setting && setting !== 'cells') return false
    const entries = linesOf(fact, states).flatMap((row) => row.states)
    const isWhole = entries.length === (width ?? 0) * (height ?? 0)
    if (setting) return isWhole || (entries.length > 1 && !/\.\d*[1-9]/.test(fact.value) && entries.some(isState))
    const isLong = entries.length >= SHORTEST_LIST && (isWhole || !/^\d+$/.test(fact.value))
    return isLong && !/colou?r|neighb/i.test(fact.name) && [...new Set(entries)].every(isState)
  })
  const named = lists.filter(settingOf)
  const [first, second] = named.length > 0 ? named : lists
  if (second) throw problemAt(second.line, 'unclearCells', { names: excerpt(`${first.name}, ${second.name}`) })
  return first
}

/** The rows that the file has, or those that its list comes to. */
export function rowsOf({ rows, unplaced }: Survey, list: Fact | undefined, size: Size, states: StateTranslator): Row[] {
  if (rows.length > 0)
    return rows.map((row) => (size.width === 1 ? row : { ...row, states: split(row.states, states) }))
  const lines = list ? linesOf(list, states) : unplaced.states.length > 0 ? [unplaced] : []
  const all = lines.flatMap(({ states, line }) => states.map((state) => ({ state, line })))
  if (all.length === 0) return []
  const { line } = list ?? unplaced
  const { width: across, height: down } = size
  if (!across && !down && lines.length === 1) throw problemAt(line, 'missingSize')
  if (!across && !down) return lines
  const [width, height] = [across || Math.ceil(all.length / down!), down || Math.ceil(all.length / across!)]
  if (width * height !== all.length) throw problemAt(line, 'wrongCellCount', { cells: all.length, width, height })
  return Array.from({ length: height }, (_, y) => {
    const row = all.slice(y * width, (y + 1) * width)
    return { states: row.map(({ state }) => state), line: row[0].line }
  })
}

/** A cell that holds rows of numbers is a pattern with its corner there. */
export function singleCells(cell: Entry): Entry[] {
  const { x, y, state = '' } = cell
  if (!/^[\d\s,;]+$/.test(state) || statesIn(state).length === 1) return [cell]
  return state
    .split('\n')
    .flatMap((row, dy) =>
      statesIn(row).map((state, dx) => ({ ...cell, state, x: `${Number(x) + dx}`, y: `${Number(y) + dy}` })),
    )
}

/** Cells that are given by their numbers in reading order, from 0. */
export function numberedCells({ numbered }: Survey, { width }: Size): Entry[] {
  return numbered.flatMap(({ state, numbers, line }) => {
    if (!width) throw problemAt(line, 'missingSize')
    return numbers.map(Number).map((at) => ({ state, line, x: `${at % width}`, y: `${Math.floor(at / width)}` }))
  })
}
