import { splitRule } from '../formats/golly-rule'
import type { Reading, ReadOptions } from '../formats/reading'
import { writeSeries } from '../formats/series'
import { checkSize, withGrid, withParameters } from '../models'
import type { Identity } from '../models/identify'
import { isRunning, type BoardState } from '../timeline/board-state'
import { isSpeed, type Change, type Speed } from '../timeline/change'
import { generationAt, placedAt, positionOf, stateAt, type Moment } from '../timeline/moment'
import type { Position } from '../timeline/values'
import { moveCells, type Cells } from '../world/cells'
import type { Rgb } from '../world/colour'
import type { Grid } from '../world/grid'
import { LIMITS } from '../world/limits'
import type { About, NamedCells, Pattern } from '../world/pattern'
import type { Picture, Style, Viewport } from '../world/picture'
import { excerpt, problem } from '../world/problem'
import type { Rect } from '../world/rect'
import type { Summary } from '../world/summary'
import type { Series } from '../world/trace'
import type { Turn } from '../world/turn'
import type { Parameters, Setup } from '../world/world'
import { checkWhole, describing, filling, loading, resizing, setting } from './changes'
import type { Conductor } from './conducting/conductor'
import type { Host, Outlook } from './context'
import { EditQueue } from './edit-queue'
import { areAllPlaced, drawingsAfter, expectedSetup, type Drawing } from './in-flight'
import { Lookback, type Sight } from './replaying/lookback'
import { seriesUpTo } from './replaying/side-replay'
import { Travel } from './travel'

/** How long a reader waits for edits in flight, so that a script usually reads what it has just written. */
const READ_AFTER_WRITE_MS = 300

export interface BoardSummary extends Summary {
  /** Also true while a step, or a replay, is still under way. */
  running: boolean
  leading: boolean
  pending: number
}

/** One board of a room, as people and scripts use it. Edits are written in the order of the calls. */
export class Board implements Sight {
  private readonly edits: EditQueue
  private readonly travel: Travel

  constructor(
    private readonly host: Host,
    readonly id: string,
  ) {
    this.travel = new Travel(host, id)
    this.edits = new EditQueue({
      outlook: () => this.outlook(),
      setup: () => expectedSetup(this.conductor, this.host.context.session),
      submit: (outlook, change) => host.submit(id, outlook, change),
    })
  }

  /** Calls whose edits are not in the document yet. */
  get unwritten(): number {
    return this.edits.length
  }

  private get conductor(): Conductor {
    return this.host.conductorOf(this.id)
  }

  get state(): BoardState {
    return stateAt(this.conductor.frontier)
  }

  get running(): boolean {
    return this.travel.isSearching || isRunning(this.state, this.conductor.frontier.tick)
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
    return this.host.context.engine.write(await this.readableSlot(), format, { ...this.shownState.notes, ...about })
  }

  /** The whole board, with its colours and notes. */
  async pattern(): Promise<Pattern> {
    return { ...(await this.host.context.engine.pattern(await this.readableSlot())), notes: this.shownState.notes }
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

  /** The figures of the generations that this session has computed, thinned out for a graph. */
  async series(): Promise<Series> {
    return this.host.context.engine.series(await this.shownSlot())
  }

  /** The figures of every generation since the last load or clear, as CSV. */
  async exportSeries(): Promise<string> {
    await this.readableSlot()
    return writeSeries(await seriesUpTo(this.host.context, this.id, this.shown!))
  }

  /** The patterns that the room's scenarios have named for this board's model. The latest of each name counts. */
  namedPatterns(): NamedCells[] {
    return this.host.context.document.ledger.patternsFor(this.state.setup.model)
  }

  /** The drawings that a picture of `shown` lacks, to be drawn over it so that nobody waits for the network. */
  drawingsAfter(shown: Moment | null): Drawing[] {
    return drawingsAfter(this.conductor, shown)
  }

  /** Reads a pattern without touching the board. */
  read(text: string, options?: ReadOptions): Promise<Reading> {
    return this.host.context.engine.read(text, {
      board: expectedSetup(this.conductor, this.host.context.session),
      ...options,
    })
  }

  load(text: string, options?: ReadOptions): Promise<void> {
    return this.edits.add(async () => this.opening(await this.read(text, options)))
  }

  loadPattern(pattern: Pattern | Reading): Promise<void> {
    return this.edits.add(() => this.opening(pattern))
  }

  /** Adds a pattern, moved by x and y from where its text puts it. */
  paste(text: string, x: number, y: number): Promise<void> {
    return this.edits.add(async (setup) => {
      checkWhole({ x, y })
      return this.drawing(setup, moveCells((await this.read(text, { lenient: true })).cells, x, y))
    })
  }

  /** With a layer it paints ground, and each cell's state is its level. */
  draw(cells: Cells, layer?: string): Promise<void> {
    return this.edits.add((setup) => ({ ...this.drawing(setup, cells), ...(layer !== undefined && { layer }) }))
  }

  clear(): Promise<void> {
    return this.edits.add(() => ({ kind: 'clear' }))
  }

  /** Replaces a region with cells of which about `percent` are not empty. */
  fill(region: Rect, percent: number, seed = this.host.randomSeed()): Promise<void> {
    return this.edits.add((setup) => filling(setup, region, percent, seed, this.colour))
  }

  /** A rule may end in a grid, as in Golly. */
  setParameters(parameters: Parameters): Promise<void> {
    return this.edits.add((setup) => {
      const { rule, grid } = splitRule(String(parameters.rule))
      if (!grid) return setting(setup, parameters)
      withParameters(withGrid(setup, grid), { ...parameters, rule })
      this.host.submit(this.id, this.outlook(), resizing(setup, grid))
      return setting(setup, { ...parameters, rule })
    })
  }

  /** Moves the board to another grid, or without one to the plane. Cells outside the grid are dropped. */
  setGrid(grid?: Grid): Promise<void> {
    return this.edits.add((setup) => resizing(setup, withGrid(setup, grid).grid))
  }

  turn(turn: Turn): Promise<void> {
    return this.edits.add(({ model }) => ({ kind: 'turn', model, turn }))
  }

  describe(about: Partial<About>): Promise<void> {
    return this.edits.add(() => describing(about))
  }

  /** Makes a change again, now that its author has seen what it would wipe. */
  repeat(change: Change): Promise<void> {
    return this.edits.add(() => change)
  }

  play(): Promise<void> {
    return this.transport({ kind: 'play' })
  }

  /** Also cancels steps that are still under way. */
  pause(): Promise<void> {
    this.travel.cancel()
    return this.transport({ kind: 'pause' })
  }

  async setSpeed(generationsPerSecond: Speed): Promise<void> {
    if (!isSpeed(generationsPerSecond)) throw problem('badSpeed', { speed: excerpt(String(generationsPerSecond)) })
    return this.transport({ kind: 'speed', speed: generationsPerSecond })
  }

  /** Stops the board some generations on, or back for a negative number. */
  async step(generations = 1): Promise<void> {
    checkWhole({ generations })
    if (generations > LIMITS.generations) throw problem('tooManyGenerations')
    if (generations > 0) return this.transport({ kind: 'step', generations })
    if (generations < 0) return this.edits.add(this.travel.back(-generations))
  }

  /** Stops the board at a generation, ahead or back. */
  async goTo(generation: number): Promise<void> {
    checkWhole({ generation })
    if (generation > LIMITS.generations) throw problem('tooManyGenerations')
    return this.edits.add(this.travel.to(() => generation))
  }

  /** Stops the board where its last load or clear left it, with what was drawn before the first step. */
  reset(): Promise<void> {
    return this.edits.add(this.travel.to(({ firstGeneration }) => firstGeneration))
  }

  /** Shows earlier generations to this session alone. It must be closed. */
  lookBack(): Lookback {
    return new Lookback(this.host.context, this.id, this.conductor.frontier, (target) =>
      this.edits.add(this.travel.toMoment(target)),
    )
  }

  /** Transport that arrives in a first sync is skipped, so it waits until this session has joined. */
  private transport(change: Change): Promise<void> {
    return this.edits.add(async () => {
      if (!this.host.isReady()) await this.host.until(() => this.host.isReady())
      return change
    })
  }

  private outlook(): Outlook {
    return this.host.context.outlook(this.conductor.frontier)
  }

  private get shownState(): BoardState {
    return stateAt(this.shown ?? this.conductor.frontier)
  }

  private opening(pattern: Pattern | Reading): Change {
    const remarks = 'remarks' in pattern ? pattern.remarks : []
    if (remarks.length > 0) this.host.context.notify({ kind: 'remarks', remarks })
    return loading(pattern, this.colour)
  }

  private drawing(setup: Setup, cells: Cells): Drawing {
    checkSize(setup, cells, this.conductor.replayer.memoryBytes)
    return { kind: 'draw', model: setup.model, cells, colour: this.colour }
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
