import { readPattern, writeWorld } from '../formats'
import { emptyWorld, loadWorld, modelOf, patternOf, saveWorld } from '../models'
import type { Engine, Job, Progress, SavedWorld } from '../room/ports'
import { applyChange } from '../timeline/replay'
import type { Pattern } from '../world/pattern'
import { takePicture, type Picture, type Viewport } from '../world/picture'
import { problem } from '../world/problem'
import { summarise, type Summary } from '../world/summary'
import type { World } from '../world/world'

/** How long a job may keep the engine from drawing a picture. */
const SLICE_MS = 30

type Immediate<T> = { [K in keyof T]: T[K] extends (...args: infer A) => Promise<infer R> ? (...args: A) => R : never }

/** The engine's work, on whatever thread calls it. */
export class Worlds implements Immediate<Engine> {
  private readonly slots = new Map<string, World>()

  constructor(private readonly now: () => number) {}

  run(slot: string, { start, legs }: Job): Progress | null {
    let world = start ? open(start) : this.world(slot)
    if (!world) return null
    const deadline = this.now() + SLICE_MS
    const done = { legs: 0, steps: 0 }
    let msPerStep: number | undefined
    for (const { steps, change } of legs) {
      const startedAt = this.now()
      done.steps = this.step(world, steps, deadline)
      if (done.steps > 0) msPerStep = (this.now() - startedAt) / done.steps
      if (done.steps < steps) break
      if (change) world = applyChange(world, change)
      done.legs++
      done.steps = 0
      if (this.now() >= deadline) break
    }
    this.slots.set(slot, world)
    return { ...done, msPerStep, memoryBytes: world.memoryBytes() }
  }

  hash(slot: string): string {
    return this.world(slot).hash()
  }

  save(slot: string): SavedWorld {
    return { hash: this.hash(slot), bytes: saveWorld(this.world(slot)) }
  }

  summary(slot: string): Summary {
    const world = this.world(slot)
    return summarise(world, modelOf(world.setup))
  }

  picture(slot: string, viewport: Viewport): Picture {
    return takePicture(this.world(slot), viewport)
  }

  pattern(slot: string): Pattern {
    return patternOf(this.world(slot))
  }

  write(slot: string, format: string): string {
    return writeWorld(this.world(slot), format)
  }

  read(text: string): Pattern {
    return readPattern(text)
  }

  free(slot: string): void {
    this.slots.delete(slot)
  }

  private world(slot: string): World {
    const world = this.slots.get(slot)
    if (!world) throw problem('boardClosed')
    return world
  }

  /** Takes at least one step. It reads the clock ever more rarely, because that costs more than a small world's step. */
  private step(world: World, steps: number, deadline: number): number {
    let taken = 0
    while (taken < steps) {
      const end = Math.min(steps, taken + 1 + (taken >> 2))
      for (; taken < end; taken++) world.step()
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
