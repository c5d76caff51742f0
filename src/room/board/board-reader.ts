import { writeSeries } from '../../formats/series'
import type { Identity } from '../../models/identify'
import { isRunning, notesToSave, type BoardState } from '../../timeline/board-state'
import { generationAt, placedAt, positionOf, stateAt, type Moment } from '../../timeline/moment'
import type { Position } from '../../timeline/values'
import type { Cells } from '../../world/cells'
import type { Rgb } from '../../world/colour'
import type { About, NamedCells, Pattern } from '../../world/pattern'
import type { Picture, Style, Viewport } from '../../world/picture'
import type { Rect } from '../../world/rect'
import type { Summary } from '../../world/summary'
import type { Conductor } from '../conducting/conductor'
import type { Host } from '../context'
import { Graph } from '../replaying/graph'
import type { Sight } from '../replaying/lookback'
import { seriesUpTo } from '../replaying/side-replay'
import { Trace, WHOLE_RUN_THINNED } from '../replaying/trace'
import { areAllPlaced, drawingsAfter, type Drawing } from './in-flight'

/** How long a reader waits for edits in flight, so that a script usually reads what it has just written. */
const READ_AFTER_WRITE_MS = 300

export interface BoardSummary extends Summary {
  /** Also true while a step, or a replay, is still under way. */
  running: boolean
  leading: boolean
  pending: number
}

/** All that can be asked of a board without changing it. */
export class BoardReader implements Sight {
  private readonly trace = new Trace(WHOLE_RUN_THINNED)

  constructor(
    protected readonly host: Host,
    readonly id: string,
  ) {}

  protected get conductor(): Conductor {
    return this.host.conductorOf(this.id)
  }

  get state(): BoardState {
    return stateAt(this.conductor.frontier)
  }

  get running(): boolean {
    return isRunning(this.state, this.conductor.frontier.tick)
  }

  /** The colour in which this session draws. */
  get colour(): Rgb {
    return this.host.colour()
  }

  get position(): Position {
    return positionOf(this.conductor.frontier)
  }

  /** The generation that the board has reached, and the one that it is stepping to, if it is. */
  get progress(): { generation: number; goal?: number } {
    const { frontier } = this.conductor
    const [generation, left] = [generationAt(frontier), this.state.target - frontier.tick]
    return left > 0 ? { generation, goal: generation + left } : { generation }
  }

  /** The session that leads this board, as far as this one knows. */
  get leader(): string | undefined {
    return this.conductor.elected
  }

  /** The moment that a picture taken now would show. */
  get shown(): Moment | null {
    return this.conductor.replayer.at
  }

  /** How many edits the world on screen does not include yet. */
  get pending(): number {
    const { frontier, path, replayer } = this.conductor
    return path.unplaced().length + Math.max(placedAt(frontier) - (replayer.at ? placedAt(replayer.at) : 0), 0)
  }

  async summary(): Promise<BoardSummary> {
    const slot = await this.readableSlot()
    const { conductor } = this
    const running = this.running || !conductor.isShowingFrontier
    const flags = { running, leading: conductor.lead !== undefined, pending: this.pending }
    return { ...(await this.host.context.engine.summary(slot)), ...flags }
  }

  /** `about` stands in for the board's own title, author or description. */
  async export(format: string, about?: Partial<About>): Promise<string> {
    return this.host.context.engine.write(await this.readableSlot(), format, {
      ...notesToSave(this.shownState),
      ...about,
    })
  }

  /** The whole board, with its colours and notes. */
  async pattern(): Promise<Pattern> {
    return {
      ...(await this.host.context.engine.pattern(await this.readableSlot())),
      notes: notesToSave(this.shownState),
    }
  }

  /** Says what the board is, or what the cells of a region would be on their own. */
  async identify(region?: Rect): Promise<Identity> {
    return this.host.context.engine.identify(await this.readableSlot(), region)
  }

  async picture(viewport: Viewport, style?: Style): Promise<Picture & { moment: Moment | null }> {
    const slot = await this.shownSlot()
    const picture = await this.host.context.engine.picture(
      slot,
      viewport,
      style ?? { looks: this.shownState.notes.looks },
    )
    return { ...picture, moment: this.shown }
  }

  /** The figures since the last load or clear, thinned out for a graph. It must be closed. */
  graph(): Graph {
    return new Graph(this.host.context, this.id, this.conductor.replayer, this.trace)
  }

  /** The figures of every generation since the last load or clear, as CSV. */
  async exportSeries(): Promise<string> {
    const present = await this.host.context.engine.sample(await this.readableSlot())
    return writeSeries(await seriesUpTo(this.host.context, this.id, this.shown!, present))
  }

  /** The patterns that the room's scenarios have named for this board's model. The latest of each name counts. */
  namedPatterns(): NamedCells[] {
    return this.host.context.document.ledger.patternsFor(this.state.setup.model)
  }

  /** The drawings that a picture of `shown` lacks, to be drawn over it so that nobody waits for the network. */
  drawingsAfter(shown: Moment | null): Drawing[] {
    return drawingsAfter(this.conductor, shown)
  }

  /** The cells of a region that are not empty, with their colours. */
  async cellsIn(region: Rect): Promise<Cells> {
    return this.host.context.engine.cellsIn(await this.readableSlot(), region)
  }

  /** For each player who has been in the room, how many living cells are nearest to their colour. */
  async shares(): Promise<Record<string, number>> {
    const { engine, document } = this.host.context
    const players = [...document.players].sort(([a], [b]) => (a < b ? -1 : 1))
    const counts = await engine.shares(
      await this.shownSlot(),
      players.map(([, { colour }]) => colour),
    )
    return Object.fromEntries(players.map(([id], i) => [id, counts[i]]))
  }

  /** Resolves once the edits in flight are on screen, or after a short while. */
  async untilShown(): Promise<void> {
    await this.readableSlot()
  }

  private get shownState(): BoardState {
    return stateAt(this.shown ?? this.conductor.frontier)
  }

  private async readableSlot(): Promise<string> {
    const isSettled = (): boolean =>
      this.pending === 0 && (this.state.playing || (!this.running && this.conductor.isShowingFrontier))
    // Nothing is placed while this session is still joining.
    await this.host.until(() => this.host.isReady() || areAllPlaced(this.conductor, this.host.context.session))
    await this.host.until(isSettled, READ_AFTER_WRITE_MS)
    return this.shownSlot()
  }

  private async shownSlot(): Promise<string> {
    if (!this.shown) await this.host.until(() => this.shown !== null)
    return this.conductor.replayer.slot
  }
}
