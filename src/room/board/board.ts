import { splitRule } from '../../formats/golly-rule'
import type { Reading, ReadOptions } from '../../formats/reading'
import { writeSeries } from '../../formats/series'
import { canList, checkSize, modelOf, withGrid } from '../../models'
import type { Identity } from '../../models/identify'
import { isRunning, type BoardState } from '../../timeline/board-state'
import { checkChange, type Change, type ChangeOf } from '../../timeline/change'
import type { Strength } from '../../timeline/match'
import { generationAt, positionOf, stateAt, type Moment } from '../../timeline/moment'
import { notesAt } from '../../timeline/notes'
import { isSpeed, type Position, type Speed } from '../../timeline/values'
import { measureCells, moveCells, type Cells } from '../../world/cells'
import type { Rgb } from '../../world/colour'
import type { Grid } from '../../world/grid'
import { LIMITS } from '../../world/limits'
import type { About, Label, NamedCells, Pattern } from '../../world/pattern'
import type { Picture, Style, Viewport } from '../../world/picture'
import { excerpt, problem } from '../../world/problem'
import type { Point, Rect } from '../../world/rect'
import type { PasteMode } from '../../world/regions'
import type { Turn } from '../../world/turn'
import type { Parameters, Setup } from '../../world/world'
import type { Act, BoardApi, BoardSummary, MatchSummary, NewLabel } from '../api'
import type { Notify } from '../notices'
import type { Players } from '../players/players'
import type { Engine, Study, WorldHandle } from '../ports'
import { watchRun, type Graph } from '../replaying/graph'
import { Lookback, type Drawing, type Viewable } from '../replaying/lookback'
import type { Replays } from '../replaying/replays'
import { Trace, WHOLE_RUN_THINNED } from '../replaying/trace'
import { advancing, censusOf, labelling } from './bench'
import type { Carry } from './carry'
import { checkWhole, describing, filling, loading, pasting, plainRect, resizing, setting } from './changes'
import { seatOf, type Contest } from './contest'
import type { EditQueue } from './edit-queue'
import { History } from './history'
import type { LiveBoard } from './live-board'
import { Travel, type Consent } from './travel'

type MakeChange = (setup: Setup) => Change | undefined | Promise<Change | undefined>

/** One board of a room, as people and scripts use it. Edits are written in the order of the calls. */
export class Board implements BoardApi, Viewable {
  readonly id: string
  readonly past: History
  private readonly travel: Travel
  private readonly trace = new Trace(WHOLE_RUN_THINNED)

  constructor(
    private readonly live: LiveBoard,
    private readonly edits: EditQueue,
    private readonly replays: Replays,
    readonly contest: Contest,
    private readonly room: { players: Players; read: Engine['read']; notify: Notify; randomSeed(): number },
  ) {
    this.id = live.id
    this.travel = new Travel(live, edits, replays)
    this.past = new History(live, edits, replays, room.players.id)
  }

  get state(): BoardState {
    return this.live.state
  }

  get running(): boolean {
    return this.travel.isSearching || isRunning(this.state, this.live.frontier.tick)
  }

  /** The colour in which this session draws. */
  get colour(): Rgb {
    return this.room.players.me.colour
  }

  get position(): Position {
    return positionOf(this.live.frontier)
  }

  /** The generation that the board has reached, and the one that it is stepping to, if it is. */
  get progress(): { generation: number; goal?: number } {
    const { frontier } = this.live
    const [generation, left] = [generationAt(frontier), this.state.target - frontier.tick]
    return left > 0 ? { generation, goal: generation + left } : { generation }
  }

  /** The session that leads this board, as far as this one knows. */
  get leader(): string | undefined {
    return this.live.conductor.leadership.elected
  }

  /** Where it will be once this session's own edits have landed. */
  get expected(): Moment {
    return this.live.expected
  }

  get shown(): Moment | null {
    return this.live.replayer.at
  }

  get pending(): number {
    return this.live.pending
  }

  /** Calls whose edits are not in the document yet. */
  get unwritten(): number {
    return this.edits.length
  }

  get isUntouched(): boolean {
    return !!this.past.acts().next().done
  }

  get canUndo(): boolean {
    return this.past.can('undo')
  }

  get canRedo(): boolean {
    return this.past.can('redo')
  }

  async summary(): Promise<BoardSummary> {
    const [world, { live }] = [await this.untilShown(), this]
    const flags = {
      running: this.running || !live.showsFrontier,
      leading: !!live.conductor.leader,
      pending: live.pending,
    }
    return { ...(await world.summary()), ...flags }
  }

  /** `about` stands in for the board's own title, author or description. */
  async export(format: string, about?: Partial<About>): Promise<string> {
    return (await this.untilShown()).write(format, { ...notesAt(this.shown!), ...about })
  }

  async exportSeries(): Promise<string> {
    const present = await (await this.untilShown()).sample()
    return writeSeries(await this.replays.seriesUpTo(this.id, this.shown!, present))
  }

  /** The whole board, with its colours and notes. */
  async pattern(): Promise<Pattern> {
    return { ...(await (await this.untilShown()).pattern()), notes: notesAt(this.shown!) }
  }

  async identify(region?: Rect): Promise<Identity> {
    return (await this.untilShown()).identify(region)
  }

  async bounds(): Promise<Rect | null> {
    return (await this.live.shownWorld()).bounds()
  }

  study: Study = async (name, ...rest) => (await this.untilShown()).study(name, ...rest)

  census(region?: Rect): ReturnType<BoardApi['census']> {
    return censusOf(this.study, region)
  }

  labels(): Label[] {
    return (this.state.notes.labels ?? []).map((label) => ({ ...label }))
  }

  /** The cells of a region that are not empty, with their colours. */
  async cellsIn(region: Rect): Promise<Cells> {
    return (await this.untilShown()).cellsIn(region)
  }

  async shares(): Promise<Record<string, number>> {
    const players = this.room.players.all().sort((a, b) => (a.id < b.id ? -1 : 1))
    const counts = await (
      await (this.live.conductor.isIdle ? this.untilShown() : this.live.shownWorld())
    ).shares(players.map(({ colour }) => colour))
    return Object.fromEntries(players.map(({ id }, i) => [id, counts[i]]))
  }

  async picture(viewport: Viewport, style?: Style): Promise<Picture & { moment: Moment | null }> {
    await this.live.shownWorld()
    return this.live.replayer.picture(viewport, style ?? { looks: this.shownState.notes.looks })
  }

  drawingsAfter(shown: Moment | null): Drawing[] {
    return this.live.drawingsAfter(shown)
  }

  /** The patterns that the room's scenarios have named for this board's model. The latest of each name counts. */
  namedPatterns(): NamedCells[] {
    return this.live.conductor.ledger.patternsFor(this.state.setup.model)
  }

  /** Resolves once the edits in flight are on screen, or after a short while. */
  untilShown(): Promise<WorldHandle> {
    return this.live.settledWorld(() => this.running)
  }

  untilCaughtUp(): Promise<void> {
    return this.live.untilCaughtUp()
  }

  /** The figures since the last load or clear, thinned out for a graph. Gives a function that ends this. */
  watchGraph(show: (graph: Graph) => void): () => void {
    return watchRun(this.replays, this.live.replayer, this.trace, show)
  }

  /** Shows the generations up to now, or up to a moment, to this session alone. It must be closed. */
  lookBack(end?: Moment): Lookback {
    return new Lookback(this.replays, this.id, end ?? this.live.frontier, {
      moved: () => this.live.loop.wake(),
      // An earlier moment may show acts that have been taken back since, which going on from it would not.
      restore: end ? undefined : (target) => this.edit(this.travel.toMoment(target)),
    })
  }

  /** Asks something of the generations up to now. */
  async fromPast<T>(ask: (past: Lookback) => Promise<T>): Promise<T> {
    const past = this.lookBack()
    return ask(past).finally(() => void past.close())
  }

  read(text: string, options?: ReadOptions): Promise<Reading> {
    return this.room.read(text, { board: this.live.expectedSetup, ...options })
  }

  load(text: string, options?: ReadOptions): Promise<void> {
    return this.edit(async () => this.opening(await this.read(text, options)))
  }

  loadPattern(pattern: Pattern | Reading): Promise<void> {
    return this.edit(() => this.opening(pattern))
  }

  paste(text: string, x: number, y: number, mode: PasteMode = 'or'): Promise<void> {
    return this.edit(async (setup) => {
      checkWhole({ x, y })
      const cells = moveCells((await this.read(text, { lenient: true, listsCells: true })).cells, x, y)
      return pasting(this.drawing(setup, cells), mode)
    })
  }

  /** `frame` is the rectangle that the cells stand for, if that is more than the one around them. */
  stamp(cells: Cells, mode: PasteMode, frame?: Rect): Promise<void> {
    return this.edit((setup) => pasting(this.drawing(setup, cells), mode, frame))
  }

  /** With a layer it paints ground, and each cell's state is its level. */
  draw(cells: Cells, layer?: string): Promise<void> {
    return this.edit((setup) => ({ ...this.drawing(setup, cells), ...(layer !== undefined && { layer }) }))
  }

  clear(): Promise<void> {
    return this.edit(() => ({ kind: 'clear' }))
  }

  clearRegion(region: Rect, { outside = false } = {}, carry?: Carry): Promise<void> {
    return this.edit(({ model }) => ({
      kind: 'wipe',
      model,
      region: plainRect(region),
      ...(outside ? { outside } : carry?.drop(this)),
    }))
  }

  /** Moves a region's cells, perhaps turned, so that its top left corner is at `to`. One selection's moves share a `carry`. */
  moveRegion(region: Rect, { x, y }: Point, turn?: Turn, carry?: Carry): Promise<void> {
    return this.edit((setup) => {
      const move = {
        kind: 'move',
        model: setup.model,
        region: plainRect(region),
        to: { x, y },
        ...(turn && { turn }),
      } as const
      // A refusal must leave the carry as it was.
      checkChange(move, setup)
      return carry && canList(setup, region) ? carry.changeFor(move, this) : move
    })
  }

  /** It is a drawing of the difference. Gives the rectangle around the live cells that come of it. */
  async advance(region: Rect, generations: number, { outside = false } = {}): Promise<Rect | null> {
    let reached: Rect | null = null
    await this.edit(async (setup) => {
      await this.untilShown()
      const { changes, bounds } = await advancing(this, region, generations, outside)
      reached = bounds
      return measureCells(changes).bounds ? this.drawing(setup, changes) : undefined
    })
    return reached
  }

  /** With the id of a label, it takes that one's place. */
  async addLabel(label: NewLabel): Promise<string> {
    const id = label.id ?? [0, 1].map(() => this.room.randomSeed().toString(36)).join('-')
    await this.edit(() => labelling({ ...label, id }, this.labels()))
    return id
  }

  removeLabel(id: string): Promise<void> {
    return this.edit(() => ({ kind: 'label', add: [], remove: [id] }))
  }

  fill(region: Rect, percent: number, seed = this.room.randomSeed()): Promise<void> {
    return this.edit((setup) => filling(setup, region, percent, seed, this.colour))
  }

  /** A rule may end in a grid, as in Golly. */
  setParameters(parameters: Parameters): Promise<void> {
    return this.editOnceJoined((setup) => {
      const { rule, grid } = modelOf(setup).moreParameters
        ? { rule: String(parameters.rule) }
        : splitRule(String(parameters.rule))
      if (rule === String(parameters.rule)) return setting(setup, parameters)
      return { ...setting(setup, { ...parameters, rule }), ...resizing(setup, grid) }
    })
  }

  setGrid(grid?: Grid): Promise<void> {
    return this.edit((setup) => resizing(setup, withGrid(setup, grid).grid))
  }

  makeVast(): Promise<void> {
    return this.edit(({ model, vast }) => (vast ? undefined : { kind: 'vast', model }))
  }

  turn(turn: Turn): Promise<void> {
    return this.edit(({ model }) => ({ kind: 'turn', model, turn }))
  }

  describe(about: Partial<About>): Promise<void> {
    return this.edit(() => describing(about))
  }

  /** Makes a change again, now that its author has seen what it would wipe. */
  repeat(change: Change): Promise<void> {
    return this.edit(() => change)
  }

  async undo(): Promise<boolean> {
    return !!(await this.past.go('undo'))
  }

  async redo(): Promise<boolean> {
    return !!(await this.past.go('redo'))
  }

  async history(): Promise<Act[]> {
    await this.untilShown()
    return this.past.forScripts()
  }

  revert(id: string): Promise<boolean> {
    return this.past.revert(id)
  }

  play(): Promise<void> {
    return this.transport({ kind: 'play' })
  }

  pause(): Promise<void> {
    this.travel.cancel()
    return this.transport({ kind: 'pause' })
  }

  async setSpeed(generationsPerSecond: Speed): Promise<void> {
    if (!isSpeed(generationsPerSecond)) throw problem('badSpeed', { speed: excerpt(String(generationsPerSecond)) })
    return this.transport({ kind: 'speed', speed: generationsPerSecond })
  }

  async step(generations = 1): Promise<void> {
    checkWhole({ generations })
    if (generations > LIMITS.generations) throw problem('tooManyGenerations')
    if (generations > 0) return this.editOnceJoined(this.travel.forward(generations))
    if (generations < 0) return this.edit(this.travel.back(-generations))
  }

  async goTo(generation: number, consent?: Consent): Promise<void> {
    checkWhole({ generation })
    if (generation > LIMITS.generations) throw problem('tooManyGenerations')
    return this.edit(this.travel.to(() => generation, consent))
  }

  /** Stops the board where its last load or clear left it, with what was drawn before the first step. */
  reset(): Promise<void> {
    return this.edit(this.travel.to(({ firstGeneration }) => firstGeneration))
  }

  match(): MatchSummary | null {
    return this.contest.summary()
  }

  openMatch(opening: ChangeOf<'match'>): Promise<void> {
    return this.transport(opening)
  }

  /** Without a side, it takes the first that is free. */
  async joinMatch(side?: string): Promise<void> {
    return this.transport(seatOf(side))
  }

  async addBot(strength: Strength = 'strong', side?: string): Promise<void> {
    return this.transport(seatOf(side, strength))
  }

  rematch(): Promise<void> {
    return this.editOnceJoined(() => this.contest.reopening(this.room.randomSeed()))
  }

  private get shownState(): BoardState {
    return stateAt(this.shown ?? this.live.frontier)
  }

  private async edit(make: MakeChange): Promise<void> {
    const { edits } = this
    const asked = edits.circumstances()
    return edits.inTurn(async () => {
      const change = await make(this.live.expectedSetup)
      if (change) edits.write(change, { asked })
    })
  }

  /** Transport and settings that arrive in a first sync are skipped, so they wait until this session has joined. */
  private editOnceJoined(make: MakeChange): Promise<void> {
    return this.edit(async () => {
      const { session, loop } = this.live
      if (!session.ready) await loop.until(() => session.ready)
      return make(this.live.expectedSetup)
    })
  }

  private transport(change: Change): Promise<void> {
    return this.editOnceJoined(() => change)
  }

  private opening(pattern: Pattern | Reading): Change {
    const remarks = 'remarks' in pattern ? pattern.remarks : []
    if (remarks.length > 0) this.room.notify({ kind: 'remarks', remarks })
    return loading(pattern, this.colour)
  }

  private drawing(setup: Setup, cells: Cells): Drawing {
    checkSize(setup, cells, setup.vast ? 0 : this.live.replayer.memoryBytes)
    return { kind: 'draw', model: setup.model, cells: this.contest.asOwn(cells), colour: this.colour }
  }
}
