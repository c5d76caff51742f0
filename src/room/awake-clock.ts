import type { Clock } from './ports'

/** The most that one gap between readings counts for. */
const LONGEST_GAP_MS = 400
const SLEEP_MS = 2000

/**
 * Time that passes only while this session runs. A peer is not silent, and a board owes no generations,
 * for the while that our own thread was stalled or our laptop was asleep.
 */
export class AwakeClock {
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
    this.slept ||= gap >= SLEEP_MS
    return (this.awakeMs += Math.min(gap, LONGEST_GAP_MS))
  }

  /** True once after each gap that was long enough for others to think us gone. */
  hasJustWoken(): boolean {
    this.now()
    const { slept } = this
    this.slept = false
    return slept
  }
}
