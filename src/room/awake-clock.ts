import { GONE_AFTER_MS, LONGEST_GAP_MS } from '../timeline/timings'
import type { Clock } from './ports'

/**
 * Time that passes only while this session runs. A peer is not silent, and a board owes no generations,
 * for the while that our own thread was stalled or our laptop was asleep.
 */
export class AwakeClock implements Clock {
  private awakeMs = 0
  private lastReading: number
  private slept = false

  constructor(private readonly clock: Clock) {
    this.lastReading = clock.now()
  }

  now(): number {
    const reading = this.clock.now()
    const gap = reading - this.lastReading
    this.lastReading = reading
    this.slept ||= gap >= GONE_AFTER_MS
    return (this.awakeMs += Math.min(gap, LONGEST_GAP_MS))
  }

  after(ms: number, run: () => void): () => void {
    return this.clock.after(ms, run)
  }

  /** True once after each gap that was long enough for others to think us gone. */
  hasJustWoken(): boolean {
    this.now()
    const { slept } = this
    this.slept = false
    return slept
  }
}
