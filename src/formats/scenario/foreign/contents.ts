// What is on another program's board: its cells or their amounts, and their colours.
import { toHex } from '../../../world/colour'
import { whole } from '../../../world/parameter'
import { excerpt, problem, problemAt, readEach, remark, type ProblemData } from '../../../world/problem'
import type { Element } from '../tree'
import { amountIn, translateAmounts } from './amounts'
import { findList, numberedCells, rowsOf, singleCells } from './cells'
import { element } from './element'
import type { Size } from './grid'
import { settingOf } from './settings'
import type { StateTranslator } from './states'
import type { Amount, Entry, Fact, Row, Survey } from './survey'

/** Takes out of `unused` the facts that turn out to be cells or amounts. */
export function translateContents(
  survey: Survey,
  size: Size,
  states: StateTranslator,
  unused: Set<Fact>,
  remarks: ProblemData[],
): Element[] {
  const cells = [...survey.cells.flatMap(singleCells), ...numberedCells(survey, size)]
  const candidates = survey.facts.filter((fact) => settingOf(fact) === 'cells' || unused.has(fact))
  const list = survey.rows.length + cells.length === 0 ? findList(candidates, states, size) : undefined
  if (list && unused.delete(list))
    remarks.push({ ...remark('assumedValue', { given: excerpt(list.name), meaning: 'cells' }), line: list.line })
  const rows = rowsOf(survey, list, size, states)
  const hasCells = rows.length + cells.length > 0

  // Settings that only look like amounts are often left in a file that lists its cells.
  const amounts = hasCells || survey.amounts.length > 0 ? survey.amounts : takeAmounts(unused, states)
  if (hasCells && amounts.length > 0) throw problemAt(amounts[0].line, 'cellsAndRandom')
  if (!hasCells && amounts.length === 0) throw noCells(survey.facts)
  if (rows.length === 0 && (size.width === undefined || size.height === undefined)) throw problem('missingSize')

  states.settle(firstUses(rows, [...cells, ...amounts, ...survey.colours]))
  const colours = readEach(survey.colours, (colour) => translateColour(colour, states))
  return [
    hasCells ? translateCells(rows, cells, states) : translateAmounts(amounts, states, remarks),
    element('colors', 1, {}, colours),
  ]
}

function takeAmounts(unused: Set<Fact>, states: StateTranslator): Amount[] {
  return [...unused].flatMap((fact) => {
    const amount = amountIn(fact, states)
    if (amount) unused.delete(fact)
    return amount ?? []
  })
}

function noCells(facts: Fact[]): Error {
  const file = facts.find((fact) => settingOf(fact) === 'cellsFile' || /^\S+\.(csv|txt)$/i.test(fact.value))
  return file ? problemAt(file.line, 'cellsElsewhere', { file: excerpt(file.value) }) : problem('noCellsFound')
}

/** The line on which each state first stands. */
function firstUses(rows: Row[], entries: Entry[]): Map<string, number> {
  const lines = new Map<string, number>()
  for (const { states, line } of [...rows, ...entries.map(({ state = '', line }) => ({ states: [state], line }))])
    for (const state of states) if (!lines.has(state)) lines.set(state, line)
  return lines
}

function translateCells(rows: Row[], cells: Entry[], states: StateTranslator): Element {
  const placed = [
    // The comma keeps a row of one entry from being read digit by digit.
    ...rows.map((row) =>
      element('row', row.line, {}, `${row.states.map((state) => states.translate(state)).join(' ')},`),
    ),
    ...cells.map(({ x, y, state = '', line }) => element('cell', line, { x, y, state: states.translate(state) })),
  ]
  return element('cells', placed[0].line, {}, placed)
}

function translateColour({ state = '', r, g, b, line }: Entry, states: StateTranslator): Element {
  const channels = [r, g, b].map((channel) => Number(whole(0, 0, 255).parse(channel ?? '', 'r, g, b')))
  const value = toHex(channels.reduce((colour, channel) => (colour << 8) | channel))
  return element('color', line, { state: states.translate(state), value })
}
