import { isRunning } from '../../timeline/board-state'
import { stateAt, type Moment } from '../../timeline/moment'
import type { Series } from '../../world/trace'
import type { Replayer } from './replayer'
import type { Replays } from './replays'
import type { Trace } from './trace'

const REFRESH_MS = 200
/** Between two slices of replay, so that a running board keeps most of the engine's time. */
const REST_MS = 60

export type Graph = Series & { isComplete: boolean }

/**
 * Shows the run as far as it is known, whenever that changes, until the function that it gives is called. Meanwhile the
 * board's world is counted as it runs, and what it passed over is replayed on the side.
 */
export function watchRun(replays: Replays, live: Replayer, trace: Trace, show: (graph: Graph) => void): () => void {
  let [isOpen, isFilling] = [true, false]
  const rest = (ms: number): Promise<void> => new Promise((wake) => replays.time.after(ms, wake))
  const endOfRun = async (): Promise<Moment | undefined> => {
    if (isRunning(stateAt(live.at!), live.at!.tick)) await rest(REST_MS)
    return isOpen ? live.at! : undefined
  }

  async function watch(): Promise<void> {
    for (let completeAt: Moment | null = null; isOpen; await rest(REFRESH_MS)) {
      if (!live.at || live.at === completeAt) continue
      const present = await live.world.sample()
      const isComplete = !trace.firstGap(live.at)
      if (isComplete) completeAt = live.at
      else if (!isFilling) void fill().catch(() => undefined)
      show({ ...trace.upTo(live.at, present), isComplete })
    }
  }

  /** One that fails is not started again. Whatever stopped it stops the board's own replay too, which reports it. */
  async function fill(): Promise<void> {
    isFilling = true
    await replays.fillGaps(live.board, trace, endOfRun)
    isFilling = false
  }

  live.trace = trace
  // It ends by itself when the board closes.
  watch().catch(() => undefined)
  return () => {
    isOpen = false
    live.trace = undefined
  }
}
