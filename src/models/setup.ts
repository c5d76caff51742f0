// Choosing a model, its parameters and its grid, and what follows from the choice.
import { measureCells, type Cells } from '../world/cells'
import { checkInside, ENDLESS, gollySuffix, isEndless, isSimple, type Grid } from '../world/grid'
import { LIMITS } from '../world/limits'
import type { Look } from '../world/look'
import type { Layer, Model } from '../world/model'
import type { Parameter } from '../world/parameter'
import { excerpt, problem } from '../world/problem'
import { contains, WHOLE_PLANE, type Rect } from '../world/rect'
import { turnRect, type Turn } from '../world/turn'
import type { Parameters, ParameterValue, Setup } from '../world/world'
import { MODELS } from './list'

/** What a board is before its first edit. Stored rooms replay from it, so it never changes. */
export const FIRST_SETUP: Setup = { model: 'life', revision: 1, parameters: { rule: 'B3/S23' } }

type ModelChoice = { model: string; revision?: number }

export function findModel({ model, revision }: ModelChoice): Model | undefined {
  const isMeant = (known: Model): boolean => (revision === undefined ? !known.isOnlyFor : known.revision === revision)
  return MODELS.find((known) => known.name === model && isMeant(known))
}

/** The revision that a board of this model takes with these parameters. Only a correction for some boards changes it. */
export function revisionFor(model: Model, parameters: Parameters): Model {
  const special = MODELS.find(({ name, isOnlyFor }) => name === model.name && isOnlyFor?.(parameters))
  return special ?? (model.isOnlyFor ? modelOf({ model: model.name }) : model)
}

/** As `setupFor`, for a board that is new. */
export const newSetup = (model: Model, parameters: Parameters, grid?: Grid): Setup =>
  setupFor(
    revisionFor(model, { ...blankSetup(model).parameters, ...parseParameters(model, parameters) }),
    parameters,
    grid,
  )

export const modelNames = (): string[] => [...new Set(MODELS.map(({ name }) => name))]

export function modelOf(choice: ModelChoice): Model {
  const model = findModel(choice)
  if (!model) throw problem('unknownModel', { model: excerpt(choice.model), known: modelNames().join(', ') })
  return model
}

/** A model's own parameters, and those that its rule declares. */
export const parametersOf = (model: Model, parameters: Parameters): Readonly<Record<string, Parameter>> => ({
  ...model.parameters,
  ...model.moreParameters?.(parameters),
})

/** Checks some of a model's parameters, and gives each in its one spelling. `others` are those that they are to join. */
export function parseParameters(model: Model, parameters: Parameters, others: Parameters = {}): Parameters {
  const rule = model.moreParameters &&
    'rule' in parameters && { rule: model.parameters.rule.parse(parameters.rule, 'rule') }
  const declared = parametersOf(model, rule || others)
  return Object.fromEntries(
    Object.entries(parameters).map(([name, value]) => {
      if (Object.hasOwn(declared, name)) return [name, declared[name].parse(value, name)]
      throw problem('unknownParameter', { name: excerpt(name), known: Object.keys(declared).join(', ') })
    }),
  )
}

/** As `parseParameters`, where the model is already chosen. It says so if a rule is sound, but another model's. */
export function parseOwnParameters(model: Model, parameters: Parameters, others?: Parameters): Parameters {
  try {
    return parseParameters(model, parameters, others)
  } catch (error) {
    const { rule } = parameters
    const isRuleAtFault = rule !== undefined && model.isRuleBased && !takesRule(model, rule)
    const owner = isRuleAtFault && MODELS.find((other) => takesRule(other, rule))
    if (!owner) throw error
    throw problem('otherModelsRule', { rule: excerpt(String(rule)), model: owner.name, chosen: model.name })
  }
}

function takesRule({ isRuleBased, parameters }: Model, rule: ParameterValue): boolean {
  try {
    return !!isRuleBased && !!parameters.rule.parse(rule, 'rule')
  } catch {
    return false
  }
}

/** Fills in the defaults, and throws unless the model can run so. */
export function setupFor(model: Model, parameters: Parameters = {}, grid?: Grid, vast?: true): Setup {
  const given = parseParameters(model, parameters)
  const all = Object.entries(parametersOf(model, given)).map(
    ([name, parameter]) => [name, given[name] ?? parameter.defaultFor?.(given) ?? parameter.default] as const,
  )
  const setup = {
    model: model.name,
    revision: model.revision,
    parameters: Object.fromEntries(all),
    ...(grid && { grid }),
    ...(vast && { vast }),
  }
  if (vast && !canBeVast(setup)) throw problem('cannotBeVast')
  checkGrid(model, grid)
  model.check?.(setup)
  return setup
}

/** Whether HashLife can run it. */
export const canBeVast = (setup: Setup): boolean => !setup.grid && modelOf(setup).canBeVast === true

function checkGrid({ space }: Model, grid: Grid | undefined): void {
  const edges = grid?.edges ?? 'unbounded'
  if (!space.edges.includes(edges))
    throw problem('badChoice', { name: 'edges', value: edges, options: space.edges.join(', ') })
  if (!grid) return
  if (![grid.x, grid.y, grid.width, grid.height].every(Number.isInteger) || Math.min(grid.width, grid.height) < 1) {
    throw problem('badSize', { width: excerpt(String(grid.width)), height: excerpt(String(grid.height)) })
  }
  // A model that can run on a sphere can on any of Golly's grids.
  if (!isSimple(grid) && !canBeJoined(grid)) throw problem('badGrid', { grid: gollySuffix(grid) })
  if (!isSimple(grid) && !space.edges.includes('sphere')) throw problem('needsPlainGrid', { grid: gollySuffix(grid) })
  if (Math.max(grid.width % ENDLESS, grid.height % ENDLESS) > LIMITS.gridSide) throw problem('tooWide')
  if (!contains(WHOLE_PLANE, grid)) throw problem('tooFar')
}

function canBeJoined({ edges, width, height, shift }: Grid): boolean {
  const endless = [width, height].filter((side) => side === ENDLESS).length
  if (endless > 0) return endless === 1 && !shift && (edges === 'toroidal' || edges === 'finite')
  if (!shift) return edges !== 'sphere' || width === height
  const [by, side, twisted] = shift.x ? [shift.x, width, 'klein'] : [shift.y, height, 'kleinSides']
  if (!by || (shift.x && shift.y) || !Number.isInteger(by)) return false
  return edges === twisted ? by === 1 && side % 2 === 0 : edges === 'toroidal' && Math.abs(by) < side
}

/** The grid that a model has unless it is told otherwise, even one that can also run on the plane. */
export function usualGrid({ space: { edges, width, height } }: Model): Grid {
  return { x: 0, y: 0, width, height, edges: edges.find((kind) => kind !== 'unbounded')! }
}

export const startsOnPlane = ({ space, moreParameters }: Model): boolean =>
  space.edges.includes('unbounded') && !moreParameters

const BLANK_SETUPS = new Map(
  MODELS.map((model) => [model, setupFor(model, {}, startsOnPlane(model) ? undefined : usualGrid(model))]),
)

/** The defaults: on the plane if the model can always run there, and otherwise on its usual grid. */
export const blankSetup = (model: Model): Setup => BLANK_SETUPS.get(model)!

/** Of the parameters that a rule declares, only those keep their values that a new rule declares just as the old did. */
export function withParameters(setup: Setup, parameters: Parameters, revision = setup.revision): Setup {
  const model = modelOf({ ...setup, revision })
  const given = parseParameters(model, parameters, setup.parameters)
  const [before, after] = [setup.parameters, { ...setup.parameters, ...given }].map((all) =>
    model.moreParameters?.(all),
  )
  const kept = Object.entries(setup.parameters).filter(
    ([name]) => JSON.stringify(before?.[name]) === JSON.stringify(after?.[name]),
  )
  return setupFor(model, { ...Object.fromEntries(kept), ...given }, setup.grid, setup.vast)
}

export const isHexagonal = ({ parameters, ...choice }: Setup): boolean =>
  modelOf(choice).isHexagonal?.(parameters) ?? parameters.neighborhood === 'hexagonal'

/** On the plane, a model has none. */
export const outcomeNamesOf = (setup: Setup): readonly string[] => (setup.grid && modelOf(setup).outcomes) ?? []

/** A vast board stays so unless it is given a grid, since tiles might not hold its cells. */
export const withGrid = (setup: Setup, grid: Grid | undefined): Setup =>
  setupFor(modelOf(setup), setup.parameters, grid, grid ? undefined : setup.vast)

export const asVast = (setup: Setup): Setup => setupFor(modelOf(setup), setup.parameters, setup.grid, true)

export const withoutVast = (setup: Setup): Setup => (setup.vast ? setupFor(modelOf(setup), setup.parameters) : setup)

/** Whether a region's cells can be listed, whatever it holds. */
export const canList = ({ vast }: Setup, { width, height }: Rect): boolean =>
  !vast || width * height <= LIMITS.liveCells

/** Without its grid, unless its model or its rule needs one. */
export function onPlane(setup: Setup): Setup {
  try {
    return withGrid(setup, undefined)
  } catch {
    return setup
  }
}

/** A grid that is rotated keeps its corner, and the joins of its edges turn with it. */
export function withTurn(setup: Setup, turn: Turn): Setup {
  const { grid } = setup
  if (!grid) return setup
  const { x, y, edges, shift } = grid
  const sign = edges === 'toroidal' ? -1 : 1
  const turned = {
    ...turnRect(grid, turn),
    x,
    y,
    ...(shift && { shift: { x: sign * shift.x + 0, y: sign * shift.y + 0 } }),
  }
  if (turn.startsWith('rotate')) {
    if (isEndless(grid)) Object.assign(turned, { x: y, y: x })
    if (turned.shift) turned.shift = { x: turned.shift.y, y: turned.shift.x }
    turned.edges = edges === 'klein' ? 'kleinSides' : edges === 'kleinSides' ? 'klein' : edges
  }
  return withGrid(setup, turned)
}

export const statesOf = (setup: Setup): readonly Look[] => modelOf(setup).states(setup.parameters)

/** The states and then the walkers, with changes to how they appear. A later change covers an earlier one. */
export function looksOf(setup: Setup, changes: readonly Look[] = []): Look[] {
  const looks = [...statesOf(setup), ...(modelOf(setup).walkers ?? [])]
  const cover = (look: Look, change: Look): Look =>
    change.name === look.name ? { ...look, ...(change.shape && { image: undefined }), ...change } : look
  return looks.map((look) => changes.reduce(cover, look))
}

export function layerOf(model: Model, name: string): Layer {
  const layers = model.layers ?? []
  const layer = layers.find((known) => known.name === name)
  if (layer) return layer
  if (layers.length === 0) throw problem('noLayers', { layer: excerpt(name) })
  throw problem('badChoice', {
    name: 'layer',
    value: excerpt(name),
    options: layers.map(({ name }) => name).join(', '),
  })
}

/** Throws unless these cells lie on the board's grid, and have its states, or levels that a layer of it can hold. */
export function checkFit(setup: Setup, cells: Cells, layer?: string): void {
  const { bounds, highestState } = measureCells(cells)
  if (layer === undefined) {
    // Every model has two states, and asking for more reads its rule.
    const states = highestState < 2 ? 2 : statesOf(setup).length
    if (highestState >= states) throw problem('badState', { state: String(highestState), states })
  } else {
    const { most } = layerOf(modelOf(setup), layer)
    if (highestState > most)
      throw problem('outOfRange', { name: layer, value: String(highestState), min: 0, max: most })
  }
  if (bounds) checkInside(bounds, setup)
}

/** Throws unless these cells are within the limits, beside the memory that is in use. It allocates no world to find out. */
export function checkSize(setup: Setup, cells: Cells, usedBytes = 0): void {
  if (measureCells(cells).count > LIMITS.runCells) throw problem('tooManyCells')
  const added = modelOf(setup).memoryBytesFor?.(cells, setup) ?? 0
  if (added > 0 && usedBytes + added > LIMITS.worldBytes) throw problem('outOfMemory')
}

/** The rule in a word or two, for a model that has one. */
export function ruleNameOf(setup: Setup): string | undefined {
  const parameter = modelOf(setup).parameters.rule
  if (parameter?.kind !== 'rule') return undefined
  const rule = String(setup.parameters.rule)
  return parameter.nameOf?.(rule) ?? rule
}
