// A scenario's model, parameters and grid.
import { newSetup, parametersOf, parseOwnParameters, setupFor, startsOnPlane, usualGrid } from '../../models'
import { ALL_EDGES, NEIGHBORHOODS } from '../../world/grid'
import type { Model } from '../../world/model'
import { plainName } from '../../world/names'
import { optionFrom } from '../../world/parameter'
import { amending, atLine, problem, problemAt } from '../../world/problem'
import type { Rect } from '../../world/rect'
import type { Parameters, ParameterValue, Setup } from '../../world/world'
import { chosenModel, modelNamed, overridesFor } from '../reading'
import { wholeNumber } from '../text'
import { modelsIn } from './foreign/model'
import { runFor, widthOfRows } from './rows'
import { childrenOf, optional, required } from './schema'
import type { Element } from './tree'

export function readModel(root: Element, chosen?: string): Model {
  if (chosen !== undefined) return chosenModel(chosen)
  const type = optional(root, 'type')
  if (!type) throw problemAt(root.line, 'missingType')
  const named = modelsIn(type)
  return atLine(root.line, () => modelNamed(named.length === 1 && named[0] !== 'table' ? named[0] : type))
}

/** The whole numbers among an element's `x`, `y`, `width` and `height`. */
export function areaOf(element: Element | undefined): Partial<Rect> {
  const given = ['x', 'y', 'width', 'height'].filter((name) => element && optional(element, name) !== undefined)
  return Object.fromEntries(
    given.map((name) => [name, atLine(element!.line, () => wholeNumber(name, required(element!, name)))]),
  )
}

export function readSetup(root: Element, model: Model, overrides?: Parameters): Setup {
  const gridTag = childrenOf(root, 'grid').at(0)
  const line = gridTag?.line ?? root.line
  const own = readParameters(root, model)
  const given = { ...own, ...overridesFor(model, overrides, own) }
  const named = gridTag && optional(gridTag, 'neighborhood')
  const isOverridden = overrides?.neighborhood !== undefined || overrides?.rule !== undefined
  const parameters = named && !isOverridden ? atLine(line, () => inNeighborhood(model, given, named)) : given

  const area = areaOf(gridTag)
  const usual = usualGrid(model)
  const states = model.states(setupFor(model, parameters, usual).parameters).length
  const fromRows = sizeFromRows(root, area, states)
  const grid = { ...usual, ...fromRows, ...area }

  const hasSize = area.width !== undefined || area.height !== undefined
  const isPlane = startsOnPlane(model) && !hasSize && (!fromRows || model.space.edges[0] === 'unbounded')
  return atLine(line, () => {
    const edges = optionFrom(
      ALL_EDGES,
      (gridTag && optional(gridTag, 'edges')) ?? (isPlane ? 'unbounded' : usual.edges),
      'edges',
    )
    const [x, y] = ['shiftx', 'shifty'].map((name) => wholeNumber(name, (gridTag && optional(gridTag, name)) ?? '0'))
    const whole = edges === 'unbounded' ? undefined : { ...grid, edges, ...((x || y) && { shift: { x, y } }) }
    // A board that was saved without a correction that only some boards need goes on without it.
    const saved = childrenOf(root, 'resume').some((tag) => (optional(tag, 'revision') ?? '1') === `${model.revision}`)
    return (saved && !isOverridden ? setupFor : newSetup)(model, parameters, whole)
  })
}

/** Enough to hold every block of rows, if there are any. */
function sizeFromRows(root: Element, grid: Partial<Rect>, states: number): Pick<Rect, 'width' | 'height'> | undefined {
  const { x: left = 0, y: top = 0 } = grid
  let [width, height] = [0, 0]
  for (const block of childrenOf(root, 'cells')) {
    const rows = childrenOf(block, 'row')
    if (rows.length === 0) continue
    const { x = left, y = top } = areaOf(block)
    width = Math.max(
      width,
      x - left + widthOfRows(rows, runFor(optional(block, 'layer') ? Infinity : states, grid.width)),
      1,
    )
    height = Math.max(height, y - top + rows.length, 1)
  }
  return height > 0 ? { width, height } : undefined
}

function readParameters(root: Element, model: Model): Parameters {
  const parameters: Record<string, ParameterValue> = {}
  // A rule comes first, since it may declare the others.
  const isRule = (tag: Element): number => +(plainName(required(tag, 'name')) === 'rule')
  for (const tag of childrenOf(root, 'parameters', 'parameter').sort((a, b) => isRule(b) - isRule(a))) {
    const given = required(tag, 'name')
    const names = Object.keys(parametersOf(model, parameters))
    const name = names.includes(given) ? given : (names.find((known) => plainName(known) === plainName(given)) ?? given)
    if (Object.hasOwn(parameters, name)) throw problemAt(tag.line, 'givenTwice', { name })
    const value = tag.text || required(tag, 'value')
    // A rule table has lines of its own, which count on from its tag.
    const inFile = ({ line = 1 }) => ({ line: tag.line + line - 1 })
    parameters[name] = amending(inFile, () => parseOwnParameters(model, { [name]: value }, parameters))[name]
  }
  return parameters
}

function inNeighborhood(model: Model, parameters: Parameters, named: string): Parameters {
  const neighborhood = optionFrom(NEIGHBORHOODS, named, 'neighborhood')
  if ('neighborhood' in model.parameters) {
    if ((parameters.neighborhood ?? neighborhood) !== neighborhood)
      throw problem('givenTwice', { name: 'neighborhood' })
    return { ...parameters, neighborhood }
  }
  const adapted = model.inNeighborhood?.(setupFor(model, parameters, usualGrid(model)).parameters, neighborhood)
  if (!adapted) throw problem('wrongNeighborhood', { neighborhood })
  return adapted
}
