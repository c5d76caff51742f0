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
import { Trace, type Series } from '../world/trace'
import type { World } from '../world/world'

/** How long a job may keep the engine from drawing a picture. */
const SLICE_MS = 30
/** More than a graph has pixels. */
const GRAPH_SAMPLES = 1000
/** About a second's work, during which the boards stand still. */
const PATIENCE = { generations: 5000, cells: 5_000_000 }

interface Slot {
  world: World
  trace: Trace
  origin?: string
}

type Immediate<T> = { [K in keyof T]: T[K] extends (...args: infer A) => Promise<infer R> ? (...args: A) => R : never }

/** The engine's worlds, on whatever thread calls it. */
export class Worlds implements Immediate<Omit<Engine, 'read' | 'write'>> {
  private readonly slots = new Map<string, Slot>()

  constructor(
    private readonly now: () => number,
    private readonly graphClock = now,
  ) {}

  run(name: string, { start, origin, legs }: Job): Progress | null {
    if (start && !this.restart(name, start, origin)) return null
    const slot = this.slot(name)
    const deadline = this.now() + SLICE_MS
    const done = { legs: 0, steps: 0 }
    let msPerStep: number | undefined
    for (const { steps, change } of legs) {
      const startedAt = this.now()
      done.steps = this.step(slot, steps, deadline)
      if (done.steps > 0) msPerStep = (this.now() - startedAt) / done.steps
      if (done.steps < steps) break
      if (change) slot.world = applyChange(slot.world, change)
      done.legs++
      done.steps = 0
      if (this.now() >= deadline) break
    }
    return { ...done, msPerStep, memoryBytes: slot.world.memoryBytes() }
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

  series(slot: string): Series {
    return this.slot(slot).trace.upTo(this.world(slot))
  }

  traceAll(slot: string): void {
    this.slot(slot).trace = new Trace(seriesOf, Infinity)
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
    return this.slot(slot).world
  }

  private slot(name: string): Slot {
    const slot = this.slots.get(name)
    if (!slot) throw problem('boardClosed')
    return slot
  }

  /** Gives false, and changes nothing, if a saved world is damaged. */
  private restart(name: string, start: NonNullable<Job['start']>, origin: string | undefined): boolean {
    const world = open(start)
    if (!world) return false
    const before = this.slots.get(name)
    const trace =
      before && before.origin === origin ? before.trace : new Trace(seriesOf, GRAPH_SAMPLES, this.graphClock)
    trace.rewindTo(world.generation)
    this.slots.set(name, { world, trace, origin })
    return true
  }

  /** Takes at least one step. It reads the clock ever more rarely, because that costs more than a small world's step. */
  private step({ world, trace }: Slot, steps: number, deadline: number): number {
    let taken = 0
    while (taken < steps) {
      const end = Math.min(steps, taken + 1 + (taken >> 2))
      for (let hasTime = true; taken < end; taken++) {
        hasTime &&= trace.note(world)
        world.step()
      }
      if (this.now() >= deadline) break
    }
    return taken
  }
}

function open(start: NonNullable<Job['start']>): World | undefined {
  if ('empty' in start) return emptyWorld(start.empty)
  try {
    return loadWorld(start.bytes, start.hash)
  } catch {
    return undefined
  }
}
