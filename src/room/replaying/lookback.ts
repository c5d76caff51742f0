import type { Identity } from '../../models/identify'
import { notesToSave, type BoardState } from '../../timeline/board-state'
import { generationAt, stateAt, stepsBack, type Moment } from '../../timeline/moment'
import type { Cells } from '../../world/cells'
import type { About } from '../../world/pattern'
import type { Picture, Style, Viewport } from '../../world/picture'
import type { Rect } from '../../world/rect'
import type { Context } from '../context'
import type { Drawing } from '../board/in-flight'
import { Replayer } from './replayer'

/** What a canvas can show: a board as it runs, or its past. */
export interface Sight {
  /** The moment that a picture taken now would show. */
  readonly shown: Moment | null
  picture(viewport: Viewport, style: Style): Promise<Picture & { moment: Moment | null }>
  drawingsAfter(shown: Moment | null): Drawing[]
}

/** A board's history up to one moment, replayed for one person while the board goes on. */
export class Lookback implements Sight {
  readonly first: number
  readonly last: number
  private readonly replayer: Replayer
  private goal: Moment
  private seeking?: Promise<void>
  private isClosed = false

  constructor(
    private readonly context: Context,
    board: string,
    private readonly end: Moment,
    private readonly restore: (moment: Moment) => Promise<void>,
  ) {
    this.first = stateAt(end).firstGeneration
    this.last = generationAt(end)
    this.goal = end
    this.replayer = new Replayer(context, board, context.document.nextId())
    this.replayer.leavesLandmarks = false
  }

  get shown(): Moment | null {
    return this.replayer.at
  }

  get state(): BoardState {
    return stateAt(this.goal)
  }

  /** Resolves once the generation that was last asked for is shown. */
  seek(generation: number): Promise<void> {
    this.goal = stepsBack(this.end, this.last - generation) ?? this.end
    return this.arrival()
  }

  async picture(viewport: Viewport, style: Style): Promise<Picture & { moment: Moment | null }> {
    if (!this.shown) await this.arrival()
    return { ...(await this.context.engine.picture(this.replayer.slot, viewport, style)), moment: this.shown }
  }

  drawingsAfter(): Drawing[] {
    return []
  }

  async export(format: string, about?: Partial<About>): Promise<string> {
    await this.arrival()
    return this.context.engine.write(this.replayer.slot, format, { ...notesToSave(this.state), ...about })
  }

  async identify(region?: Rect): Promise<Identity> {
    await this.arrival()
    return this.context.engine.identify(this.replayer.slot, region)
  }

  async cellsIn(region: Rect): Promise<Cells> {
    await this.arrival()
    return this.context.engine.cellsIn(this.replayer.slot, region)
  }

  /** Takes the board to the generation that was last asked for, for everyone. */
  continueFromHere(): Promise<void> {
    return this.restore(this.goal)
  }

  async close(): Promise<void> {
    this.isClosed = true
    await this.seeking?.catch(() => undefined)
    await this.context.engine.free(this.replayer.slot)
  }

  private arrival(): Promise<void> {
    return (this.seeking ??= this.catchUp().finally(() => (this.seeking = undefined)))
  }

  private async catchUp(): Promise<void> {
    while (!this.isClosed && !this.context.closed && !this.replayer.isAt(this.goal)) {
      await this.replayer.advance(this.goal)
      this.context.wake()
    }
  }
}
