import type { Setup, World } from './world'

/** A board's counts and tallies over time. A value is null where the board had no such state. */
export interface Series {
  generations: number[]
  columns: { name: string; values: (number | null)[] }[]
}

interface Sample {
  generation: number
  names: string[]
  values: number[]
}

/** Counting a large board can cost as much as its step, so a live graph gets this share of the time, and this much at a go. */
const ALLOWANCE = { share: 0.02, mostMs: 3 }

export const figuresOf = (world: World): number[] => [...world.counts(), ...(world.tallies?.() ?? [])]

/** Notes a world's figures as it runs. When it is full it keeps every other one, so a long run costs next to nothing. */
export class Trace {
  private samples: Sample[] = []
  private stride = 1
  /** When the time that it has spent will have been earned. */
  private paidUpAt = -Infinity
  private named?: { setup: Setup; names: string[] }

  constructor(
    private readonly namesOf: (setup: Setup) => string[],
    private readonly mostSamples: number,
    /** With a clock, it passes over generations that come too fast. */
    private readonly now: () => number = () => 0,
  ) {}

  /** Call it before each step, so that a generation's figures include what was drawn on it. Gives false if it has no time. */
  note(world: World): boolean {
    if (world.generation % this.stride !== 0) return true
    const startedAt = this.now()
    if (this.paidUpAt - startedAt > ALLOWANCE.mostMs / ALLOWANCE.share) return false
    this.samples.push(this.sample(world))
    this.paidUpAt = Math.max(this.paidUpAt, startedAt) + (this.now() - startedAt) / ALLOWANCE.share
    if (this.samples.length > this.mostSamples) this.thinOut()
    return true
  }

  /** Forgets a generation and all after it. */
  rewindTo(generation: number): void {
    this.samples = this.samples.filter((sample) => sample.generation < generation)
    if (this.samples.length === 0) this.stride = 1
  }

  /** Everything up to the world as it is now. */
  upTo(world: World): Series {
    const samples = [...this.samples, this.sample(world)]
    const names = new Set([...new Set(samples.map(({ names }) => names))].flat())
    return {
      generations: samples.map(({ generation }) => generation),
      columns: [...names].map((name) => ({
        name,
        values: samples.map((sample) => sample.values[sample.names.indexOf(name)] ?? null),
      })),
    }
  }

  private thinOut(): void {
    this.stride *= 2
    this.samples = this.samples.filter(({ generation }) => generation % this.stride === 0)
  }

  private sample(world: World): Sample {
    const { setup, generation } = world
    if (this.named?.setup !== setup) this.named = { setup, names: this.namesOf(setup) }
    return { generation, names: this.named.names, values: figuresOf(world) }
  }
}
