import { emptyWorld, loadWorld, pictureOf, patternOf, saveWorld, seriesOf, summarise } from '../models'
import { identify, type Identity } from '../models/identify'
import type { Engine, Job, Progress, SavedWorld } from '../room/ports'
import { applyChange } from '../timeline/replay'
import { reverse, type Reversal, type Reversible } from '../timeline/reversal'
import { CellIndex, cellsIn } from '../world/cell-index'
import type { Cells } from '../world/cells'
import type { Rgb } from '../world/colour'
import type { Pattern } from '../world/pattern'
import type { Picture, Style, Viewport } from '../world/picture'
import { problem } from '../world/problem'
import type { Rect } from '../world/rect'
import { sharesOf } from '../world/shares'
import type { Summary } from '../world/summary'
import { figuresOf, type Sample } from '../world/trace'
import type { World } from '../world/world'

/** How long a job may keep the engine from drawing a picture. */
const SLICE_MS = 30
/** About a second's work, during which the boards stand still. */
const PATIENCE = { generations: 5000, cells: 5_000_000 }

type Immediate<T> = { [K in keyof T]: T[K] extends (...args: infer A) => Promise<infer R> ? (...args: A) => R : never }

/** The engine's worlds, on whatever thread calls it. */
export class Worlds implements Immediate<Omit<Engine, 'read' | 'write'>> {
  private readonly slots = new Map<string, World>()

  constructor(private readonly now: () => number) {}

  run(slot: string, { start, legs, sampling }: Job): Progress | null {
    let world = start ? open(start) : this.world(slot)
    if (!world) return null
    this.slots.set(slot, world)
    const deadline = this.now() + SLICE_MS
    const done = { legs: 0, steps: 0 }
    const samples: Progress['samples'] = []
    let msPerStep: number | undefined
    for (const { steps, change } of legs) {
      const names = sampling && seriesOf(world.setup)
      const note = (world: World): void => {
        const isWanted = sampling && world.generation >= sampling.first && world.generation % sampling.stride === 0
        if (isWanted) samples.push({ ...sampleOf(world, names), leg: done.legs })
      }
      const startedAt = this.now()
      done.steps = this.step(world, steps, deadline, note)
      if (done.steps > 0) msPerStep = (this.now() - startedAt) / done.steps
      if (done.steps < steps) break
      if (change) this.slots.set(slot, (world = applyChange(world, change)))
      done.legs++
      done.steps = 0
      if (this.now() >= deadline) break
    }
    return { ...done, msPerStep, memoryBytes: world.memoryBytes(), samples }
  }

  hash(slot: string): string {
    return this.world(slot).hash()
  }

  save(slot: string): SavedWorld {
    return { hash: this.hash(slot), bytes: saveWorld(this.world(slot)) }
  }

  summary(slot: string): Summary {
    return summarise(this.world(slot))
  }

  picture(slot: string, viewport: Viewport, style: Style): Picture {
    return pictureOf(this.world(slot), viewport, style)
  }

  sample(slot: string): Sample {
    return sampleOf(this.world(slot))
  }

  identify(slot: string, region?: Rect): Identity {
    return identify(this.world(slot), PATIENCE, region)
  }

  cellsIn(slot: string, region: Rect): Cells {
    return new CellIndex(cellsIn(this.world(slot), region)).inReadingOrder()
  }

  shares(slot: string, colours: Rgb[]): number[] {
    return sharesOf(this.world(slot), colours)
  }

  reverse(slot: string, change: Reversible, present: string): Reversal {
    return reverse(change, this.world(slot), this.world(present))
  }

  pattern(slot: string): Pattern {
    return patternOf(this.world(slot))
  }

  free(slot: string): void {
    this.slots.delete(slot)
  }

  world(slot: string): World {
    const world = this.slots.get(slot)
    if (!world) throw problem('boardClosed')
    return world
  }

  /** Takes at least one step. It reads the clock ever more rarely, because that costs more than a small world's step. */
  private step(world: World, steps: number, deadline: number, beforeEach: (world: World) => void): number {
    let taken = 0
    while (taken < steps) {
      for (const end = Math.min(steps, taken + 1 + (taken >> 2)); taken < end; taken++) {
        beforeEach(world)
        world.step()
      }
      if (this.now() >= deadline) break
    }
    return taken
  }
}

const sampleOf = (world: World, names = seriesOf(world.setup)): Sample => ({
  generation: world.generation,
  names,
  values: figuresOf(world),
})

/** Gives undefined if a saved world is damaged. */
function open(start: NonNullable<Job['start']>): World | undefined {
  if ('empty' in start) return emptyWorld(start.empty)
  try {
    return loadWorld(start.bytes, start.hash)
  } catch {
    return undefined
  }
}
