import type { BoardState } from '../../timeline/board-state'
import { MOST_OWED_MS, STRIDE_MS } from '../../timeline/timings'

/** Decides how many ticks a leader takes next: what the speed allows, in strides that its machine can keep up with. */
export class Pace {
  private stride = 1
  private fullStrideAt?: number
  /** The generations that are due. One is at first, since a board has stood still while its last leader was missed. */
  private owed = 1

  elapse(ms: number, { playing, speed }: BoardState): void {
    if (!playing || speed === 'max') this.owed = 0
    else this.owed = Math.min(this.owed + (ms / 1000) * speed, 1 + (speed * MOST_OWED_MS) / 1000)
  }

  /** After an edit, a generation may cost far more than before. */
  shorten(): void {
    this.stride = 1
    this.fullStrideAt = undefined
  }

  /** Call it when the world has caught up with the last ticks that it gave. */
  nextTicks(now: number, { playing, speed, target }: BoardState, tick: number): number {
    const tookMs = now - (this.fullStrideAt ?? NaN)
    if (tookMs < STRIDE_MS.short) this.stride *= 2
    if (tookMs > STRIDE_MS.long) this.stride = Math.ceil(this.stride / 2)

    const wanted = !playing ? Math.max(target - tick, 0) : speed === 'max' ? Infinity : Math.floor(this.owed)
    const ticks = Math.min(wanted, this.stride)
    this.owed = Math.max(this.owed - ticks, 0)
    this.fullStrideAt = ticks === this.stride ? now : undefined
    return ticks
  }
}
