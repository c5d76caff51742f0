import { decodeAny, encodeAny } from 'lib0/buffer'
import { measureCells, type Cells } from '../world/cells'
import type { Rgb } from '../world/colour'
import { LIMITS } from '../world/limits'
import type { Pattern } from '../world/pattern'
import { excerpt, problem } from '../world/problem'
import type { Model, Parameters, Setup, World } from '../world/world'
import { life } from './life'

/** Every revision of every model, the newest revision first. */
const MODELS: readonly Model[] = [life]

/** What a board is before its first edit. Stored rooms replay from it, so it never changes. */
export const FIRST_SETUP: Setup = { model: 'life', revision: 1, parameters: { rule: 'B3/S23' } }

type ModelChoice = { model: string; revision?: number }

export function findModel({ model, revision }: ModelChoice): Model | undefined {
  return MODELS.find((known) => known.name === model && (revision === undefined || known.revision === revision))
}

export function modelOf(choice: ModelChoice): Model {
  const model = findModel(choice)
  if (!model) throw problem('unknownModel', { model: excerpt(choice.model) })
  return model
}

/** Checks some of a model's parameters, and gives each in its one spelling. */
export function parseParameters(model: Model, parameters: Parameters): Parameters {
  return Object.fromEntries(
    Object.entries(parameters).map(([name, value]) => {
      if (!Object.hasOwn(model.parameters, name)) throw problem('unknownParameter', { name: excerpt(name) })
      return [name, model.parameters[name].parse(value)]
    }),
  )
}

export function setupFor(model: Model, parameters: Parameters = {}): Setup {
  const defaults = Object.entries(model.parameters).map(([name, parameter]) => [name, parameter.default] as const)
  return {
    model: model.name,
    revision: model.revision,
    parameters: { ...Object.fromEntries(defaults), ...parseParameters(model, parameters) },
  }
}

/** Throws unless a world of this model can take these cells. It allocates no world to find out. */
export function checkCells(model: Model, cells: Cells): void {
  const { count, highestState } = measureCells(cells)
  const states = model.states.length
  if (highestState >= states) throw problem('badState', { state: String(highestState), states })
  if (count > LIMITS.liveCells) throw problem('tooManyCells')
  if (model.memoryBytesFor(cells) > LIMITS.worldBytes) throw problem('outOfMemory')
}

export const emptyWorld = (setup: Setup, generation = 0): World => modelOf(setup).create(setup, generation)

export function worldFrom({ setup, generation, cells }: Pattern, colour: Rgb): World {
  const world = emptyWorld(setup, generation)
  world.put(cells, colour)
  return world
}

export function patternOf(world: World): Pattern {
  return { setup: world.setup, generation: world.generation, cells: world.cells() }
}

const SAVED_VERSION = 1

interface SavedWorld {
  v: number
  setup: Setup
  generation: number
  saved: Uint8Array
}

export function saveWorld(world: World): Uint8Array {
  const { setup, generation } = world
  return encodeAny({ v: SAVED_VERSION, setup, generation, saved: world.save() } satisfies SavedWorld)
}

/** The bytes may come from a disk or a peer, so this throws unless they give the world with that hash. */
export function loadWorld(bytes: Uint8Array, hash: string): World {
  const { v, setup, generation, saved } = decodeAny(bytes) as SavedWorld
  if (v !== SAVED_VERSION || !Number.isSafeInteger(generation)) throw problem('damagedData')
  const model = modelOf(setup)
  const world = model.load(setupFor(model, setup.parameters), generation, saved)
  if (world.hash() !== hash) throw problem('damagedData')
  return world
}
