// Making worlds of any model: from nothing, from a pattern and from one another.
import { CellsWriter } from '../world/cells'
import { MID_GREY, type Rgb } from '../world/colour'
import { gollySuffix, isGollyGrid, type Grid } from '../world/grid'
import type { Pattern } from '../world/pattern'
import { takePicture, type Picture, type Style, type Viewport } from '../world/picture'
import { contains, WHOLE_PLANE } from '../world/rect'
import { headcountOf, type Summary } from '../world/summary'
import { turning, turnRect, type Turn } from '../world/turn'
import type { Move, Setup, World } from '../world/world'
import { makerFor } from './makers'
import { looksOf, modelOf, ruleNameOf, statesOf, withGrid, withTurn } from './setup'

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
  // Some worlds are nothing but their cells.
  return world.takeOver ? { ...pattern, saved: world.save() } : pattern
}

/** The same world on another grid, or on the plane. What lies outside the grid is dropped. */
export const onGrid = (world: World, grid: Grid | undefined): World =>
  moved(world, withGrid(world.setup, grid), { place: (x, y) => ({ x, y }) })

/** Flips or rotates the grid, or on the plane the rectangle around the cells. */
export function turned(world: World, turn: Turn): World {
  const setup = withTurn(world.setup, turn)
  const from = world.setup.grid ?? world.bounds()
  return from ? moved(world, setup, { place: turning(from, setup.grid ?? turnRect(from, turn), turn), turn }) : world
}

function moved(from: World, setup: Setup, move: Move): World {
  const world = emptyWorld(setup, from.generation)
  if (world.takeOver) {
    world.takeOver(from, move)
    return world
  }
  const cells = new CellsWriter()
  from.forEachCell(WHOLE_PLANE, (x, y, state, colour) => {
    const to = move.place(x, y)
    if (contains(WHOLE_PLANE, { ...to, width: 1, height: 1 })) cells.add(to.x, to.y, 1, state, colour)
  })
  world.put(cells.finish(), MID_GREY)
  return world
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
