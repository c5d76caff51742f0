import { isRunning } from '../../timeline/board-state'
import { stateAt, type Moment } from '../../timeline/moment'
import type { Series } from '../../world/trace'
import type { Replayer } from './replayer'
import type { Replays } from './replays'
import type { Trace } from './trace'

/** Between two slices of replay, so that a running board keeps most of the engine's time. */
const REST_MS = 60

/** While it is open, the board's world is counted as it runs, and what it passed over is replayed on the side. */
export class Graph {
  private filling?: Promise<void>
  private isClosed = false

  constructor(
    private readonly replays: Replays,
    private readonly board: string,
    private readonly live: Replayer,
    private readonly trace: Trace,
  ) {
    live.trace = trace
  }

  /** The run as far as it is known. Ask again, unless it `isComplete`. */
  async series(): Promise<Series & { isComplete: boolean }> {
    const { live, trace } = this
    if (!live.at) return { generations: [], columns: [], isComplete: false }
    const present = await live.world.sample()
    const isComplete = !trace.firstGap(live.at)
    // One that fails is not started again. Whatever stopped it stops the board's own replay too, which reports it.
    if (!isComplete) this.filling ??= this.fill().catch(() => undefined)
    return { ...trace.upTo(live.at, present), isComplete }
  }

  close(): void {
    this.isClosed = true
    this.live.trace = undefined
  }

  private async fill(): Promise<void> {
    await this.replays.fillGaps(this.board, this.trace, () => this.nextEnd())
    this.filling = undefined
  }

  private async nextEnd(): Promise<Moment | undefined> {
    const { live, replays } = this
    if (isRunning(stateAt(live.at!), live.at!.tick))
      await new Promise<void>((wake) => replays.time.after(REST_MS, wake))
    return this.isClosed ? undefined : live.at!
  }
}
