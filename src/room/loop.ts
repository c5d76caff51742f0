import { problem } from '../world/problem'
import type { Clock } from './ports'

/** Updates that keep waking each other must still let the page draw and answer. */
const MOST_WAKES_BETWEEN_TIMERS = 1000

/** Runs one update function, on a timer and whenever it is woken, and lets others wait on what it does. */
export class Loop {
  stopped = false
  private isWoken = false
  private wakes = 0
  private timer?: { dueAt: number; cancel(): void }
  private readonly listeners = new Set<() => void>()

  /** `update` gives the milliseconds until it wants to run again. */
  constructor(
    private readonly clock: Clock,
    private readonly update: () => number,
  ) {}

  /** Updates as soon as the current task ends, so never inside a Yjs transaction or observer. */
  wake(): void {
    if (this.isWoken || ++this.wakes > MOST_WAKES_BETWEEN_TIMERS) return
    this.isWoken = true
    void Promise.resolve().then(() => {
      this.isWoken = false
      this.run()
    })
  }

  /** Calls the listener after each update. Gives a function that ends this. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  /** Resolves after the first update at which the condition holds, or when the time is up. */
  until(condition: () => boolean, withinMs = Infinity): Promise<void> {
    const deadline = this.clock.now() + withinMs
    return new Promise((resolve, reject) => {
      const check = (): void => {
        try {
          if (this.stopped) throw problem('roomClosed')
          if (!condition() && this.clock.now() < deadline) return
          resolve()
        } catch (error) {
          reject(error as Error)
        }
        this.listeners.delete(check)
      }
      this.listeners.add(check)
      if (this.stopped) check()
      else this.wake()
    })
  }

  stop(): void {
    this.stopped = true
    this.timer?.cancel()
    for (const listener of this.listeners) listener()
  }

  private run(): void {
    if (this.stopped) return
    // Should an update throw, the room must not stop for good.
    let delayMs = 1000
    try {
      delayMs = this.update()
    } finally {
      this.schedule(delayMs)
    }
    for (const listener of this.listeners) listener()
  }

  private schedule(delayMs: number): void {
    const dueAt = this.clock.now() + delayMs
    if (this.timer && this.timer.dueAt <= dueAt + 1) return
    this.timer?.cancel()
    const cancel = this.clock.after(delayMs, () => {
      this.timer = undefined
      this.wakes = 0
      this.run()
    })
    this.timer = { dueAt, cancel }
  }
}
