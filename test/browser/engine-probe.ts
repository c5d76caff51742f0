import type { JSHandle, Page } from '@playwright/test'
import type { Pattern } from '../../src/world/pattern'

/** A world in the built page's own Worker, driven as a room drives it. Times are taken in the page, in milliseconds. */
export class EngineProbe {
  private readonly jobs = new Map<Pattern, JSHandle>()

  constructor(
    private readonly page: Page,
    private readonly slot: string,
  ) {}

  async load(pattern: Pattern) {
    await this.page.evaluate(
      ([slot, job]) => ((window.worlds ??= {})[slot] ??= window.lifemesh.parts.engine.open()).run(job),
      [this.slot, await this.jobOf(pattern)],
    )
    return this
  }

  /** A pattern is sent to the page once, since that takes seconds and leaves garbage to be collected while times are taken. */
  private async jobOf(pattern: Pattern) {
    if (!this.jobs.has(pattern)) {
      const { setup, generation, cells, saved, seed } = pattern
      const change = { kind: 'load', setup, generation, cells, saved, seed, colour: 0x3b82f6 }
      const job = { start: { empty: setup }, legs: [{ steps: 0, change }] }
      this.jobs.set(pattern, await this.page.evaluateHandle((job) => job, job))
    }
    return this.jobs.get(pattern)
  }

  /** It runs in slices, as it does for a room. */
  step(steps: number): Promise<{ ms: number; memoryBytes: number }> {
    return this.page.evaluate(
      async ([slot, steps]) => {
        const startedAt = performance.now()
        let progress
        for (let left = steps; !progress?.legs; left -= progress.steps) {
          progress = await window.worlds[slot].run({ legs: [{ steps: left }] })
        }
        return { ms: performance.now() - startedAt, memoryBytes: progress.memoryBytes }
      },
      [this.slot, steps],
    )
  }

  call(method: string, ...args: unknown[]) {
    return this.page.evaluate(([slot, method, args]) => window.worlds[slot][method](...args), [this.slot, method, args])
  }

  /** Leaves the answer in the page, since it may be large. */
  time(method: string, ...args: unknown[]): Promise<number> {
    return this.page.evaluate(
      async ([slot, method, args]) => {
        const startedAt = performance.now()
        await window.worlds[slot][method](...args)
        return performance.now() - startedAt
      },
      [this.slot, method, args],
    )
  }
}
