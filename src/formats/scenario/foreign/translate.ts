// Rewrites another program's scenario in our schema, and says what it assumed in doing so.
import { statesOf } from '../../../models'
import type { Model } from '../../../world/model'
import { ABOUT_FIELDS } from '../../../world/pattern'
import { excerpt, problemAt, remark, type ProblemData } from '../../../world/problem'
import { chosenModel, type ReadOptions } from '../../reading'
import { readSetup } from '../setup'
import type { Element, Tree } from '../tree'
import { translateContents } from './contents'
import { element } from './element'
import { sizeOf, translateSpace } from './grid'
import { Meanings } from './meanings'
import { findModel } from './model'
import { translateParameters } from './parameters'
import { sortFacts, type Settings } from './settings'
import { StateTranslator } from './states'
import { Survey, type Fact } from './survey'
import { SYNONYMS } from './synonyms'
import { wordsIn } from './words'

const MOST_NAMES_LISTED = 20

export function translate({ root, comments }: Tree, options: ReadOptions): { root: Element; remarks: ProblemData[] } {
  const survey = new Survey(root)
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
  ours.children.push(
    element('grid', (settings.width ?? settings.height ?? settings.size ?? root).line, { ...size, ...space }),
    ...translateContents(survey, size, states, unused, remarks),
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

function ignoring(facts: Set<Fact>): ProblemData[] {
  const all = [...new Set([...facts].map(({ name }) => excerpt(name)))]
  const names = all.slice(0, MOST_NAMES_LISTED).join(', ') + (all.length > MOST_NAMES_LISTED ? ' …' : '')
  return names ? [remark('ignoredSettings', { names })] : []
}
