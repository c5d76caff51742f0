import { isRunning, type BoardState } from '../../timeline/board-state'
import type { Change } from '../../timeline/change'
import { generationAt, positionOf, stateAt, stepsBack, type Moment } from '../../timeline/moment'
import { problem } from '../../world/problem'
import type { Host } from '../context'
import { areAllPlaced } from './in-flight'
import { hashAt } from '../replaying/side-replay'

/** A search that takes longer than this shows as running, and pause cancels it. */
const SLOW_SEARCH_MS = 500

/** Makes its change when its turn in the board's queue comes, or none if it is cancelled or needless. */
type Journey = () => Promise<Change | undefined>

/** Takes a board to another generation, and stops it there. */
export class Travel {
  isSearching = false
  private cancellations = 0

  constructor(
    private readonly host: Host,
    private readonly board: string,
  ) {}

  cancel(): void {
    this.cancellations++
  }

  back(generations: number): Journey {
    return this.journey(async (isCancelled) => {
      const target = stepsBack(this.frontier, generations)
      if (!target) throw problem('noEarlierGeneration')
      this.stop()
      return this.restoring(target, isCancelled)
    })
  }

  to(generationOf: (state: BoardState) => number): Journey {
    return this.journey(async (isCancelled) => {
      const state = stateAt(this.frontier)
      const generation = generationOf(state)
      if (generation < state.firstGeneration) throw problem('beforeFirstGeneration', { first: state.firstGeneration })
      // The distance counts from where the board stops.
      this.stop()
      await this.host.until(() => this.isAtRest)
      const ahead = generation - generationAt(this.frontier)
      if (ahead > 0) return isCancelled() ? undefined : { kind: 'step', generations: ahead }
      const target = stepsBack(this.frontier, -ahead)
      return target ? this.restoring(target, isCancelled) : undefined
    })
  }

  toMoment(target: Moment): Journey {
    return this.journey((isCancelled) => {
      this.stop()
      return this.restoring(target, isCancelled)
    })
  }

  private get frontier(): Moment {
    return this.host.conductorOf(this.board).frontier
  }

  private get isStepping(): boolean {
    const state = stateAt(this.frontier)
    return !state.playing && isRunning(state, this.frontier.tick)
  }

  private get isAtRest(): boolean {
    const { host } = this
    return host.isReady() && areAllPlaced(host.conductorOf(this.board), host.context.session) && !this.isStepping
  }

  /** A journey starts from where this session's earlier calls lead, which a long step may put far off. */
  private journey(go: (isCancelled: () => boolean) => Promise<Change | undefined>): Journey {
    const { cancellations } = this
    const isCancelled = (): boolean => this.cancellations !== cancellations
    return async () => {
      await this.host.until(
        () => this.isAtRest || (isCancelled() && isRunning(stateAt(this.frontier), this.frontier.tick)),
      )
      return this.isAtRest ? go(isCancelled) : undefined
    }
  }

  private stop(): void {
    const { host, board, frontier } = this
    if (stateAt(frontier).playing) host.submit(board, host.context.outlook(frontier), { kind: 'pause' })
  }

  private async restoring(target: Moment, isCancelled: () => boolean): Promise<Change | undefined> {
    const { context } = this.host
    const stopTimer = context.clock.after(SLOW_SEARCH_MS, () => (this.isSearching = true))
    try {
      const hash = await hashAt(context, this.board, target, () => this.isSearching && isCancelled())
      return hash === undefined ? undefined : { kind: 'restore', to: positionOf(target), hash }
    } finally {
      stopTimer()
      this.isSearching = false
    }
  }
}
