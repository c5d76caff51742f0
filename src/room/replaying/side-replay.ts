// Replays beside the one on screen, each in a slot of its own.
import { generationAt, stateAt, stepsBack, type Moment } from '../../timeline/moment'
import type { Reversal, Reversible } from '../../timeline/reversal'
import { problem } from '../../world/problem'
import type { Sample, Series } from '../../world/trace'
import type { Context } from '../context'
import { Replayer } from './replayer'
import { Trace } from './trace'

const MOST_GENERATIONS_IN_SERIES = 100_000

type Reach = (moment: Moment, givesUp?: () => boolean) => Promise<boolean>

async function onTheSide<T>(
  context: Context,
  board: string,
  task: (replayer: Replayer, reach: Reach) => Promise<T>,
): Promise<T> {
  const replayer = new Replayer(context, board, context.document.nextId())
  try {
    return await task(replayer, async (moment, givesUp) => {
      while (!replayer.isAt(moment)) {
        if (context.closed) throw problem('roomClosed')
        if (givesUp?.()) return false
        await replayer.advance(moment)
      }
      return true
    })
  } finally {
    await context.engine.free(replayer.slot)
  }
}

/** The hash of the world at any moment. It leaves a snapshot there, from which a restore to that moment starts. */
export function hashAt(
  context: Context,
  board: string,
  moment: Moment,
  givesUp?: () => boolean,
): Promise<string | undefined> {
  return onTheSide(context, board, async (replayer, reach) =>
    (await reach(moment, givesUp)) ? replayer.snapshot(true) : undefined,
  )
}

/** How to take back a change that landed at a moment, on the world in the slot `present`. */
export function reversalAt(
  context: Context,
  board: string,
  moment: Moment,
  change: Reversible,
  present: string,
): Promise<Reversal> {
  return onTheSide(context, board, async (replayer, reach) => {
    await reach(moment)
    return context.engine.reverse(replayer.slot, change, present)
  })
}

/** Replays the generations that a trace lacks. Before each slice it asks where the run now ends, and stops if nowhere. */
export function fillGaps(
  context: Context,
  board: string,
  trace: Trace,
  endOfRun: () => Promise<Moment | undefined>,
): Promise<void> {
  return onTheSide(context, board, async (replayer) => {
    replayer.trace = trace
    replayer.leavesLandmarks = false
    for (let end = await endOfRun(); end; end = await endOfRun()) {
      if (context.closed) throw problem('roomClosed')
      const gap = trace.firstGap(end)
      if (!gap) return
      const [start, past] = [gap.from, gap.to + 1].map((at) => stepsBack(end, generationAt(end) - at) ?? end)
      replayer.takesShortcuts = !replayer.isAt(start)
      await replayer.advance(replayer.takesShortcuts ? start : past)
    }
  })
}

/** The figures of every generation up to a moment, computed again, so that they do not depend on who watched when. */
export async function seriesUpTo(context: Context, board: string, end: Moment, present: Sample): Promise<Series> {
  const first = Math.max(stateAt(end).firstGeneration, present.generation - MOST_GENERATIONS_IN_SERIES)
  const trace = new Trace(() => ({ first, stride: 1 }))
  await fillGaps(context, board, trace, async () => end)
  return trace.upTo(end, present)
}
