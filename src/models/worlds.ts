// Making worlds of any model: from nothing, from a pattern, from a snapshot and from one another.
import { decodeAny, encodeAny } from 'lib0/buffer'
import { MID_GREY, type Rgb } from '../world/colour'
import { gollySuffix, isGollyGrid, type Grid } from '../world/grid'
import { copyGround } from '../world/ground'
import type { Pattern } from '../world/pattern'
import { problem } from '../world/problem'
import { isSameRect } from '../world/rect'
import { populationOf, type Summary } from '../world/summary'
import type { Setup, World } from '../world/world'
import { modelOf, ruleNameOf, setupFor, statesOf, withGrid } from './setup'

export const emptyWorld = (setup: Setup, generation = 0): World => modelOf(setup).create(setup, generation)

/** Gives undefined if the bytes are damaged, or were saved from a world of another kind or size. */
export function resumeWorld(setup: Setup, generation: number, saved: Uint8Array): World | undefined {
  try {
    return modelOf(setup).load(setup, generation, saved)
  } catch {
    return undefined
  }
}

export function worldFrom({ setup, generation, cells, saved, seed }: Pattern, colour: Rgb): World {
  const resumed = saved && resumeWorld(setup, generation, saved)
  const world = resumed ?? emptyWorld(setup, generation)
  if (seed !== undefined) world.reseed?.(seed)
  if (!resumed) world.put(cells, colour)
  return world
}

export function patternOf(world: World): Pattern {
  const pattern = { setup: world.setup, generation: world.generation, cells: world.cells() }
  // A world without chance is nothing but its cells.
  return world.reseed ? { ...pattern, saved: world.save() } : pattern
}

/** The same world on another grid, or on the plane. If more than the edges change, only cells and ground carry over. */
export function onGrid(world: World, grid: Grid | undefined): World {
  const { generation, setup: before } = world
  const setup = withGrid(before, grid)
  const isSameSize = grid && before.grid && isSameRect(grid, before.grid)
  const resumed = isSameSize && resumeWorld(setup, generation, world.save())
  if (resumed) return resumed

  const moved = worldFrom({ setup, generation, cells: world.cells(), seed: generation }, MID_GREY)
  for (const [layer, levels] of Object.entries(moved.ground ?? {})) {
    copyGround(world.ground![layer], before.grid!, levels.fill(0), grid!)
  }
  return moved
}

export function summarise(world: World): Summary {
  const { setup } = world
  const counts = world.counts()
  const rule = ruleNameOf(setup) ?? null
  // A board that came with its grid in its rule gives it back there.
  const suffix = rule && setup.grid && isGollyGrid(setup.grid) ? gollySuffix(setup.grid) : ''
  return {
    model: setup.model,
    rule: rule && rule + suffix,
    generation: world.generation,
    population: populationOf(counts),
    counts: Object.fromEntries(statesOf(setup).map(({ name }, state) => [name, counts[state]])),
    bounds: world.bounds(),
    hash: world.hash(),
    ...(setup.grid && { grid: setup.grid }),
  }
}

/** The names of a world's counts and then its tallies. */
export const seriesOf = (setup: Setup): string[] => [
  ...statesOf(setup).map(({ name }) => name),
  ...(modelOf(setup).tallies ?? []),
]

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
  const world = model.load(setupFor(model, setup.parameters, setup.grid), generation, saved)
  if (world.hash() !== hash) throw problem('damagedData')
  return world
}
