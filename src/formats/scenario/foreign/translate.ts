// Rewrites another program's scenario in our schema, and says what it assumed in doing so.
import { statesOf } from '../../../models'
import { toHex } from '../../../world/colour'
import type { Model } from '../../../world/model'
import { whole } from '../../../world/parameter'
import { ABOUT_FIELDS } from '../../../world/pattern'
import { atLine, excerpt, problem, problemAt, remark, type ProblemData } from '../../../world/problem'
import { chosenModel, type ReadOptions } from '../../reading'
import { readSetup } from '../setup'
import type { Element, Tree } from '../tree'
import { amountIn, translateAmounts } from './amounts'
import { findList, rowsOf, singleCells } from './cells'
import { element } from './element'
import { sizeOf, translateSpace } from './grid'
import { Meanings } from './meanings'
import { findModel } from './model'
import { translateParameters } from './parameters'
import { settingOf, sortFacts, type Settings } from './settings'
import { StateTranslator } from './states'
import { surveyOf, type Entry, type Fact, type Survey } from './survey'
import { SYNONYMS } from './synonyms'
import { wordsIn } from './words'

const MOST_NAMES_LISTED = 20

export function translate({ root, comments }: Tree, options: ReadOptions): { root: Element; remarks: ProblemData[] } {
  const survey = surveyOf(root)
  const { settings, others } = sortFacts(survey.facts)
  if (!saysAnything(survey, settings)) throw problemAt(root.line, 'notAScenario', { tag: excerpt(root.name) })
  const naming = options.model === undefined ? findModel(root, survey.facts) : undefined
  const model = naming?.model ?? chosenModel(options.model!)
  const remarks = [remark('otherSchema', { model: model.name }), ...(naming?.remarks ?? [])]
  const meanings = new Meanings(model.name, options.meanings)

  const space = translateSpace(settings, model, meanings, remarks)
  const neighbours = (space.neighborhood ?? model.parameters.neighborhood?.default) === 'vonNeumann' ? 4 : 8
  const facts = [...tableOf(model, naming?.fact ?? settings.type), ...others.filter((fact) => fact !== naming?.fact)]
  const { given, unused } = translateParameters(facts, model, neighbours, remarks)
  const parameters = given.map(({ name, value, line }) => element('parameter', line, { name, value }))
  const ours = element('simulation', root.line, { type: model.name }, [
    ...ABOUT_FIELDS.map((name) => element(name, settings[name]?.line ?? root.line, {}, settings[name]?.value)),
    element('parameters', root.line, {}, parameters),
  ])

  const looks = statesOf(readSetup(ours, model, options.parameters))
  const states = new StateTranslator(looks, meanings, survey.legend, comments)
  const size = sizeOf(settings, survey.rows.length > 0)
  const isListed = survey.rows.length === 0 && survey.cells.length === 0
  const candidates = survey.facts.filter((fact) => settingOf(fact) === 'cells' || unused.has(fact))
  const list = isListed ? findList(candidates, states, size) : undefined
  const rows = rowsOf(survey, list, size, states)
  const cells = survey.cells.flatMap(singleCells)
  const hasCells = rows.length + cells.length > 0
  if (list && !settingOf(list))
    remarks.push({ ...remark('assumedValue', { given: excerpt(list.name), meaning: 'cells' }), line: list.line })
  if (list) unused.delete(list)

  // Settings that look like amounts are often left in a file that lists its cells.
  const loose = hasCells || survey.amounts.length > 0 ? [] : [...unused].filter((fact) => amountIn(fact, states))
  const amounts = [...survey.amounts, ...loose.map((fact) => amountIn(fact, states)!)]
  for (const fact of loose) unused.delete(fact)
  if (hasCells && amounts.length > 0) throw problemAt(amounts[0].line, 'cellsAndRandom')
  if (!hasCells && amounts.length === 0) throw noCells(survey.facts)
  if (rows.length === 0 && !(size.width !== undefined && size.height !== undefined)) throw problem('missingSize')

  const used = new Map<string, number>()
  const use = (state = '', line: number): unknown => used.has(state) || used.set(state, line)
  for (const row of rows) for (const state of row.states) use(state, row.line)
  for (const { state, line } of [...cells, ...amounts, ...survey.colours]) use(state, line)
  states.settle(used)

  const placed = [
    // The comma keeps a row of one entry from being read digit by digit.
    ...rows.map((row) =>
      element('row', row.line, {}, `${row.states.map((state) => states.translate(state)).join(' ')},`),
    ),
    ...cells.map(({ x, y, state = '', line }) => element('cell', line, { x, y, state: states.translate(state) })),
  ]
  const names = looks.map(({ name }) => name)
  ours.children.push(
    element('grid', (settings.width ?? settings.height ?? settings.size ?? root).line, { ...size, ...space }),
    hasCells ? element('cells', placed[0].line, {}, placed) : translateAmounts(amounts, states, names, remarks),
    element(
      'colors',
      root.line,
      {},
      survey.colours.map((colour) => translateColour(colour, states)),
    ),
  )
  return { root: ours, remarks: [...remarks, ...ignoring(unused), ...states.remarks()] }
}

const saysAnything = (
  { rows, cells, amounts }: Survey,
  { type, width, height, size, cells: list }: Settings,
): boolean => rows.length + cells.length + amounts.length > 0 || !!(type ?? width ?? height ?? size ?? list)

/** A loop's name is both its model and its rule. */
function tableOf(model: Model, naming: Fact | undefined): Fact[] {
  const [table] = naming && model.name === 'table' ? wordsIn(SYNONYMS.tables, naming.value) : []
  return naming && table ? [{ ...naming, keys: ['rule'], value: table }] : []
}

function noCells(facts: Fact[]): Error {
  const file = facts.find((fact) => settingOf(fact) === 'cellsFile' || /^\S+\.(csv|txt)$/i.test(fact.value))
  return file ? problemAt(file.line, 'cellsElsewhere', { file: excerpt(file.value) }) : problem('noCellsFound')
}

function ignoring(facts: Set<Fact>): ProblemData[] {
  const all = [...new Set([...facts].map(({ name }) => excerpt(name)))]
  const names = all.slice(0, MOST_NAMES_LISTED).join(', ') + (all.length > MOST_NAMES_LISTED ? ' …' : '')
  return names ? [remark('ignoredSettings', { names })] : []
}

function translateColour({ state = '', r, g, b, line }: Entry, states: StateTranslator): Element {
  const channels = [r, g, b].map((channel) =>
    atLine(line, () => Number(whole(0, 0, 255).parse(channel ?? '', 'r, g, b'))),
  )
  const value = toHex(channels.reduce((colour, channel) => (colour << 8) | channel))
  return element('color', line, { state: states.translate(state), value })
}
