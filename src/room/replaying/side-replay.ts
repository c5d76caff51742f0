// Replays beside the one on screen, each in a slot of its own.
import { stepsBack, type Moment } from '../../timeline/moment'
import type { Reversal, Reversible } from '../../timeline/reversal'
import { problem } from '../../world/problem'
import type { Series } from '../../world/trace'
import type { Context } from '../context'
import { Replayer } from './replayer'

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

/** The figures of every generation up to a moment, computed again, so that they do not depend on who watched when. */
export function seriesUpTo(context: Context, board: string, moment: Moment): Promise<Series> {
  return onTheSide(context, board, async (replayer, reach) => {
    await reach(stepsBack(moment, MOST_GENERATIONS_IN_SERIES) ?? moment)
    await context.engine.traceAll(replayer.slot)
    replayer.takesShortcuts = false
    await reach(moment)
    return context.engine.series(replayer.slot)
  })
}
