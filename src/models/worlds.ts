// Making worlds of any model, and reading them.
import type { Rgb } from '../world/colour'
import { gollySuffix, isGollyGrid } from '../world/grid'
import type { Pattern } from '../world/pattern'
import { takePicture, type Picture, type Style, type Viewport } from '../world/picture'
import { headcountOf, type Summary } from '../world/summary'
import type { Setup, World } from '../world/world'
import { makerFor } from './makers'
import { looksOf, modelOf, ruleNameOf, statesOf } from './setup'

export const emptyWorld = (setup: Setup, generation = 0): World => makerFor(setup).create(setup, generation)

/** Gives undefined if the bytes are damaged, or were saved from a world of another kind or size. */
export function resumeWorld(setup: Setup, generation: number, saved: Uint8Array): World | undefined {
  const maker = makerFor(setup)
  try {
    return maker.load(setup, generation, saved)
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
  return world.isOnlyCells ? pattern : { ...pattern, saved: world.save() }
}

export const pictureOf = (world: World, viewport: Viewport, style: Style): Picture =>
  takePicture(world, viewport, { ...style, looks: looksOf(world.setup, style.looks) }, modelOf(world.setup))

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
    population: headcountOf(world, counts, modelOf(setup)),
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
