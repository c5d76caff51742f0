// Starting a pattern again, from its recipe if it has one, with another seed, other shares or other parameters.
import { cellsFrom, clipCells, forEachRun, measureCells, recolourCells, type Cells } from '../world/cells'
import { paintGround } from '../world/ground'
import { LIMITS } from '../world/limits'
import { plainName } from '../world/names'
import { percent, whole } from '../world/parameter'
import type { Pattern } from '../world/pattern'
import { excerpt, problem } from '../world/problem'
import { cellsFor, checkAmounts, isScatter, scatter, type Placed, type Recipe, type Scatter } from '../world/recipe'
import { around, type Rect } from '../world/rect'
import type { Parameters, Setup } from '../world/world'
import { checkSize, looksOf, modelOf, parseOwnParameters, revisionFor, statesOf, withParameters } from './setup'

const SHARE = 'percent.'

export const isShare = (name: string): boolean => name.startsWith(SHARE)

export const shareName = (state: string): string => SHARE + state

/** The parameters among some settings, and then the shares. */
export function splitSettings(settings: Parameters = {}): [Parameters, Parameters] {
  const those = (are: boolean): Parameters =>
    Object.fromEntries(Object.entries(settings).filter(([name]) => isShare(name) === are))
  return [those(false), those(true)]
}

/** The settings are parameters and shares. Without a seed it keeps its own. */
export function restart(pattern: Pattern, settings: Parameters, seed?: number): Pattern {
  if (seed !== undefined) whole(0, 0, LIMITS.seed).parse(seed, 'seed')
  const { setup, recipe } = settle(pattern, settings)
  if (!recipe)
    return {
      ...(hasFewerStates(setup, pattern.setup) ? withStatesOf(setup, pattern) : pattern),
      setup,
      seed: seed ?? pattern.seed,
    }
  const parts = recipe.parts.map((part) => (isScatter(part) && seed !== undefined ? withoutSeed(part) : part))
  const notes = { ...pattern.notes!, recipe: { seed: seed ?? recipe.seed, parts } }
  const hasLayer = ({ layer }: Placed): boolean => !!modelOf(setup).layers?.some(({ name }) => name === layer)
  const ground = parts
    .filter((part): part is Required<Placed> => !isScatter(part) && hasLayer(part))
    .map(({ layer, cells }) => ({ layer, cells: clipCells(cells, setup.grid!) }))
  // Cells that are to have players' colours take those of the file, if it gives any.
  const colours = modelOf(setup).hasPlayerColours && looksOf(setup, notes.looks).map(({ colour }) => colour)
  const plain = cellsOf(notes.recipe, setup)
  const cells = colours && colours.some(Boolean) ? recolourCells(plain, colours) : plain
  checkSize(setup, cells)
  return { setup, generation: 0, cells, seed: notes.recipe.seed, notes, ...(ground.length > 0 && { ground }) }
}

const hasFewerStates = (setup: Setup, than: Setup): boolean =>
  !setup.vast && statesOf(setup).length < statesOf(than).length

/** As on a running board, a cell whose state is gone becomes empty. */
function withStatesOf(setup: Setup, pattern: Pattern): Pattern {
  const { length } = statesOf(setup)
  const cells = cellsFrom((to) => forEachRun(pattern.cells, (...run) => run[3] < length && to.add(...run)))
  return { ...pattern, cells, saved: undefined }
}

/** What those settings come to. It throws if they cannot be had, and makes no cells to find out. */
export function settle({ setup: before, notes }: Pattern, settings: Parameters): { setup: Setup; recipe?: Recipe } {
  const [parameters, shares] = splitSettings(settings)
  const given = { ...before.parameters, ...parseOwnParameters(modelOf(before), parameters, before.parameters) }
  const { revision } = 'rule' in parameters ? revisionFor(modelOf(before), given) : before
  const setup = withParameters(before, parameters, revision)
  let recipe = notes?.recipe
  for (const [name, value] of Object.entries(shares)) {
    if (!recipe) throw problem('noRandomStart', { name: excerpt(name) })
    recipe = withShare(
      recipe,
      setup,
      stateNamed(name.slice(SHARE.length), setup),
      Number(percent(0).parse(value, name)),
    )
  }
  for (const part of recipe?.parts.filter(isScatter) ?? []) checkAmounts(part.amounts, sizeOf(part, setup))
  return { setup, recipe }
}

/** Each state that is strewn, with its percentage in the first part that has it, and the most that the others leave it. */
export function sharesIn(recipe: Recipe, setup: Setup): { state: number; percent: number; most: number }[] {
  const shares = recipe.parts.filter(isScatter).flatMap((part) => {
    const percents = part.amounts.map(({ state }) => percentIn(part, setup, (other) => other === state))
    const left = 100 - percentIn(part, setup, () => true)
    return part.amounts.map(({ state }, i) => ({ state, percent: percents[i], most: percents[i] + Math.max(left, 0) }))
  })
  const states = statesOf(setup).length
  return shares.filter(({ state }, i) => state < states && shares.findIndex((first) => first.state === state) === i)
}

function stateNamed(given: string, setup: Setup): number {
  const names = statesOf(setup).map(({ name }) => name)
  const state = [
    names.indexOf(given),
    names.findIndex((name, i) => [plainName(name), `${i}`].includes(plainName(given))),
  ].find((i) => i >= 0)
  if (state === undefined) throw problem('badStateName', { state: excerpt(given), states: names.join(', ') })
  return state
}

function withShare(recipe: Recipe, setup: Setup, state: number, share: number): Recipe {
  const scatters = recipe.parts.filter(isScatter)
  const listing = scatters.filter(({ amounts }) => amounts.some((amount) => amount.state === state))
  const changed: unknown[] = listing.length > 0 ? listing : scatters.slice(0, 1)
  const change = (part: Scatter): Scatter => {
    const [own, at] = [
      { state, amount: share, isShare: true },
      part.amounts.findIndex((amount) => amount.state === state),
    ]
    const others = part.amounts.filter((amount) => amount.state !== state)
    // In its old place, on which the cells of a seed depend.
    if (at >= 0) return { ...part, amounts: [...others.slice(0, at), own, ...others.slice(at)] }
    if (state !== part.rest) return { ...part, amounts: [...others, own] }
    // What is left over gets its share when the others grow or shrink together.
    const scale = (100 - share) / (percentIn(part, setup, () => true) || 1)
    const size = sizeOf(part, setup)
    const scaled = others.map((other) => ({
      ...other,
      amount: (scale * 100 * cellsFor(other, size)) / size,
      isShare: true,
    }))
    return { ...part, amounts: scaled }
  }
  return {
    ...recipe,
    parts: recipe.parts.map((part) => (isScatter(part) && changed.includes(part) ? change(part) : part)),
  }
}

function percentIn(part: Scatter, setup: Setup, counts: (state: number) => boolean): number {
  const size = sizeOf(part, setup)
  return part.amounts.reduce(
    (sum, one) => sum + (!counts(one.state) ? 0 : one.isShare ? one.amount : (100 * one.amount) / size),
    0,
  )
}

const withoutSeed = ({ area, rest, amounts }: Scatter): Scatter => ({ ...(area && { area }), rest, amounts })

/** A board that has lost its grid since has the one that its model starts with. */
const areaOf = ({ area }: Scatter, setup: Setup): Rect => area ?? setup.grid ?? { x: 0, y: 0, ...modelOf(setup).space }

const sizeOf = (part: Scatter, setup: Setup): number => areaOf(part, setup).width * areaOf(part, setup).height

function cellsOf({ seed, parts }: Recipe, setup: Setup): Cells {
  const onCells = parts.filter((part) => isScatter(part) || part.layer === undefined)
  const areas = onCells.flatMap((part) =>
    isScatter(part) ? areaOf(part, setup) : (measureCells(part.cells).bounds ?? []),
  )
  const frame = setup.grid ?? around(areas) ?? { x: 0, y: 0, width: 1, height: 1 }
  if (Math.max(frame.width, frame.height) > LIMITS.gridSide) throw problem('tooWide')
  const strewn = parts.filter(isScatter).reduce((sum, part) => sum + sizeOf(part, setup), 0)
  if (strewn > 4 * LIMITS.runCells) throw problem('tooManyCells')

  const states = new Uint8Array(frame.width * frame.height)
  let scatters = 0
  for (const part of onCells) {
    if (!isScatter(part)) paintGround(states, frame, part.cells)
    else {
      const [area, ownSeed] = [areaOf(part, setup), part.seed ?? seed + scatters]
      paintGround(
        states,
        frame,
        asCells(scatter(part, area.width * area.height, ownSeed), area, () => true),
      )
      scatters++
    }
  }
  // The model may have fewer states than when the recipe was made.
  const { length } = statesOf(setup)
  return asCells(states, frame, (state) => state > 0 && state < length)
}

const asCells = (states: Uint8Array, { x, y, width }: Rect, keeps: (state: number) => boolean): Cells =>
  cellsFrom((cells) => {
    for (let i = 0; i < states.length; i++)
      if (keeps(states[i])) cells.add(x + (i % width), y + Math.floor(i / width), 1, states[i])
  })
