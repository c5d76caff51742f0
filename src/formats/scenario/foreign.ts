// Rewrites another program's scenario in our schema, and says what it assumed in doing so.
import { modelNames, modelOf, statesOf, usualGrid } from '../../models'
import { toHex } from '../../world/colour'
import type { Model } from '../../world/model'
import { plainName } from '../../world/names'
import { numberFrom, whole } from '../../world/parameter'
import { ABOUT_FIELDS } from '../../world/pattern'
import { atLine, excerpt, problemAt, remark, type ProblemData } from '../../world/problem'
import { wholeNumber } from '../text'
import { translateParameters } from './foreign-parameters'
import { StateTranslator } from './foreign-states'
import { readSetup } from './setup'
import { statesIn, surveyOf, wordFor, type Entry, type Fact, type Survey } from './survey'
import { SYNONYMS } from './synonyms'
import type { Element, Tree } from './tree'

type Setting = keyof typeof SYNONYMS.settings
type Settings = Partial<Record<Setting, Fact>>

function element(
  name: string,
  line: number,
  given: Record<string, unknown>,
  content: Element[] | string = [],
): Element {
  const attributes = Object.entries(given).flatMap(([key, value]) => (value === undefined ? [] : [[key, `${value}`]]))
  const [text, children] = typeof content === 'string' ? [content, []] : ['', content]
  return { name, line, attributes: Object.fromEntries(attributes) as Element['attributes'], text, children }
}

export function translate({ root, comments }: Tree): { root: Element; remarks: ProblemData[] } {
  const survey = surveyOf(root)
  const { settings, others } = sortFacts(survey.facts)
  const model = modelFrom(settings.type, root.line)
  const remarks = [remark('otherSchema', { model: model.name })]
  const grid = translateGrid(settings, model, root.line, remarks)

  const neighbours = (grid.attributes.neighborhood ?? model.parameters.neighborhood?.default) === 'vonNeumann' ? 4 : 8
  const parameters = translateParameters(others, model, neighbours, remarks)
  const children = [
    ...ABOUT_FIELDS.map((name) => element(name, settings[name]?.line ?? root.line, {}, settings[name]?.value)),
    grid,
    element(
      'parameters',
      root.line,
      {},
      parameters.map(({ name, value, line }) => element('parameter', line, { name, value })),
    ),
  ]
  const ours = element('simulation', root.line, { type: model.name }, children)
  const states = new StateTranslator(statesOf(readSetup(ours, model)), comments)
  children.push(
    translateCells(survey, settings, grid, states),
    element(
      'colors',
      root.line,
      {},
      survey.colours.map((colour) => translateColour(colour, states)),
    ),
  )
  remarks.push(...states.remarks())
  return { root: ours, remarks }
}

function sortFacts(facts: Fact[]): { settings: Settings; others: Fact[] } {
  const settings: Settings = {}
  const others: Fact[] = []
  for (const fact of facts) {
    const setting = wordFor(SYNONYMS.settings, ...fact.keys)
    if (setting === 'display') continue
    if (!setting) others.push(fact)
    else if ((settings[setting] ??= fact).value !== fact.value)
      throw problemAt(fact.line, 'givenTwice', { name: setting })
  }
  return { settings, others }
}

function modelFrom(type: Fact | undefined, rootLine: number): Model {
  if (!type) throw problemAt(rootLine, 'missingType')
  const key = plainName(type.value)
  const model = modelNames().find((name) => plainName(name) === key) ?? wordFor(SYNONYMS.types, key) ?? type.value
  return atLine(type.line, () => modelOf({ model }))
}

function translateGrid(settings: Settings, model: Model, rootLine: number, remarks: ProblemData[]): Element {
  const { width, height, edges, neighborhood, radius, cellShape } = settings
  if (cellShape && !wordFor(SYNONYMS.cellShapes, plainName(cellShape.value))) {
    throw problemAt(cellShape.line, 'notSquare', { shape: excerpt(cellShape.value) })
  }
  const ours = (fact: Fact | undefined, synonyms: Record<string, string[]>): string | undefined =>
    fact && wordFor(synonyms, plainName(fact.value))
  const exact = ours(neighborhood, SYNONYMS.neighborhoods)
  const nearest = exact ? undefined : ours(neighborhood, SYNONYMS.widerNeighborhoods)
  const wider = nearest ? neighborhood : radius && numberFrom(radius.value) !== 1 ? radius : undefined
  if (wider)
    remarks.push({
      ...remark('narrowerNeighborhood', { given: excerpt(`${wider.name} ${wider.value}`) }),
      line: wider.line,
    })

  const usual = usualGrid(model).edges
  const usualNeighborhood = !neighborhood && model.parameters.neighborhood?.default
  const defaults = [!edges && `edges ${usual}`, usualNeighborhood && `neighborhood ${usualNeighborhood}`].filter(
    Boolean,
  )
  if (defaults.length > 0) remarks.push(remark('assumedDefaults', { values: defaults.join(', ') }))
  return element('grid', (width ?? height)?.line ?? rootLine, {
    width: width?.value,
    height: height?.value,
    edges: ours(edges, SYNONYMS.edges) ?? edges?.value ?? usual,
    neighborhood: exact ?? nearest ?? neighborhood?.value,
  })
}

function translateCells(survey: Survey, settings: Settings, grid: Element, states: StateTranslator): Element {
  const { line } = grid
  const rows = settings.cells ? rowsOf(settings.cells, grid) : survey.rows
  const stateOf = (entry: Entry): string => states.translate(entry.state ?? '', entry.line)
  const amounts = [
    ...survey.counts.map((entry) => element('state', entry.line, { name: stateOf(entry), count: entry.count })),
    ...survey.percents.map((entry) => element('state', entry.line, { name: stateOf(entry), percent: entry.count })),
  ]
  const cells = [
    // The comma keeps a row of one entry from being read digit by digit.
    ...rows.map((row) =>
      element('row', row.line, {}, `${row.states.map((state) => states.translate(state, row.line)).join(' ')},`),
    ),
    ...survey.cells.map((cell) => element('cell', cell.line, { x: cell.x, y: cell.y, state: stateOf(cell) })),
  ]
  if (cells.length > 0 && amounts.length > 0) throw problemAt(amounts[0].line, 'cellsAndRandom')
  if (cells.length + amounts.length === 0) {
    const file = settings.cellsFile
    throw file ? problemAt(file.line, 'cellsElsewhere', { file: excerpt(file.value) }) : problemAt(line, 'noCellsFound')
  }
  if (rows.length === 0 && !(settings.width && settings.height)) throw problemAt(line, 'missingSize')
  return cells.length > 0 ? element('cells', cells[0].line, {}, cells) : element('random', amounts[0].line, {}, amounts)
}

/** Cuts one long list of states into rows. */
function rowsOf({ value, line }: Fact, grid: Element): Survey['rows'] {
  const states = statesIn(value)
  const [across, down] = ['width', 'height'].map((side) =>
    grid.attributes[side] ? atLine(grid.line, () => wholeNumber(side, grid.attributes[side])) : 0,
  )
  if (!across && !down) throw problemAt(line, 'missingSize')
  const [width, height] = [across || Math.ceil(states.length / down), down || Math.ceil(states.length / across)]
  if (width * height !== states.length) throw problemAt(line, 'wrongCellCount', { cells: states.length, width, height })
  return Array.from({ length: height }, (_, y) => ({ states: states.slice(y * width, (y + 1) * width), line }))
}

function translateColour({ state = '', r, g, b, line }: Entry, states: StateTranslator): Element {
  const channels = [r, g, b].map((channel) =>
    atLine(line, () => Number(whole(0, 0, 255).parse(channel ?? '', 'r, g, b'))),
  )
  const value = toHex(channels.reduce((colour, channel) => (colour << 8) | channel))
  return element('color', line, { state: states.translate(state, line), value })
}
