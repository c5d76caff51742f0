import { modelOf, parseParameters } from '../models'
import { isRunning, type BoardState } from '../timeline/board-state'
import { categoryOf } from '../timeline/edit'
import { placedAt, positionOf, stateAt, stepsBack, type Moment } from '../timeline/moment'
import { checkChange, isSpeed, type Change, type Position, type Speed } from '../timeline/records'
import { moveCells, type Cells } from '../world/cells'
import type { Rgb } from '../world/colour'
import { LIMITS } from '../world/limits'
import type { Pattern } from '../world/pattern'
import type { Picture, Viewport } from '../world/picture'
import { excerpt, problem } from '../world/problem'
import type { Rect } from '../world/rect'
import type { Summary } from '../world/summary'
import type { Parameters } from '../world/world'
import type { Conductor } from './conducting/conductor'
import type { Context, Outlook } from './context'
import { hashAt } from './replaying/replayer'

/** How long a reader waits for edits in flight, so that a script usually reads what it has just written. */
const READ_AFTER_WRITE_MS = 300
/** A step back that takes longer than this shows as running, and pause cancels it. */
const SLOW_SEARCH_MS = 500
const MOST_DRAWINGS_IN_FLIGHT = 256

export interface BoardSummary extends Summary {
  /** Also true while a step, or a replay, is still under way. */
  running: boolean
  leading: boolean
  pending: number
}

export type Drawing = Change & { kind: 'draw' }

/** What a board needs of its room. */
export interface Host {
  readonly context: Context
  conductorOf(board: string): Conductor
  colour(): Rgb
  randomSeed(): number
  isReady(): boolean
  /** Writes an edit, or throws the problem that forbids it. */
  submit(board: string, outlook: Outlook, change: Change): void
  /** Resolves after the first update of the room at which the condition holds, or when the time is up. */
  until(condition: () => boolean, withinMs?: number): Promise<void>
}

/** One board of a room, as people and scripts use it. Edits are written in the order of the calls. */
export class Board {
  private queue: Promise<unknown> = Promise.resolve()
  private pauses = 0
  private isSearching = false
  /** Calls whose edits are not in the document yet. */
  unwritten = 0

  constructor(
    private readonly host: Host,
    readonly id: string,
  ) {}

  private get conductor(): Conductor {
    return this.host.conductorOf(this.id)
  }

  get state(): BoardState {
    return stateAt(this.conductor.frontier)
  }

  get running(): boolean {
    return this.isSearching || isRunning(this.state, this.conductor.frontier.tick)
  }

  /** The colour in which this session draws. */
  get colour(): Rgb {
    return this.host.colour()
  }

  get position(): Position {
    return positionOf(this.conductor.frontier)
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

  async export(format: string): Promise<string> {
    return this.host.context.engine.write(await this.readableSlot(), format)
  }

  /** The whole board, with its colours. */
  async pattern(): Promise<Pattern> {
    return this.host.context.engine.pattern(await this.readableSlot())
  }

  async picture(viewport: Viewport): Promise<Picture & { moment: Moment | null }> {
    if (!this.shown) await this.host.until(() => this.shown !== null)
    const picture = await this.host.context.engine.picture(this.conductor.replayer.slot, viewport)
    return { ...picture, moment: this.shown }
  }

  /** The drawings that a picture of `shown` lacks, to be drawn over it so that nobody waits for the network. */
  drawingsAfter(shown: Moment | null): Drawing[] {
    const { frontier, path } = this.conductor
    const since = Math.max(shown ? placedAt(shown) : 0, placedAt(frontier) - MOST_DRAWINGS_IN_FLIGHT)
    const changes = path
      .unplaced()
      .slice(-MOST_DRAWINGS_IN_FLIGHT)
      .map(({ change }) => change)
    for (let last = frontier.last; last && last.placed > since; last = last.previous) {
      if (last.applied) changes.unshift(last.edit.change)
    }
    return changes.filter((change) => change.kind === 'draw')
  }

  /** Reads a pattern without touching the board. */
  read(text: string): Promise<Pattern> {
    return this.host.context.engine.read(text)
  }

  load(text: string): Promise<void> {
    return this.edit(async () => this.loading(await this.read(text)))
  }

  loadPattern(pattern: Pattern): Promise<void> {
    return this.edit(() => this.loading(pattern))
  }

  /** Adds a pattern, moved by x and y from where its text puts it. */
  paste(text: string, x: number, y: number): Promise<void> {
    return this.edit(async () => {
      checkWhole({ x, y })
      return this.drawing(moveCells((await this.read(text)).cells, x, y))
    })
  }

  draw(cells: Cells): Promise<void> {
    return this.edit(() => this.drawing(cells))
  }

  clear(): Promise<void> {
    return this.edit(() => ({ kind: 'clear' }))
  }

  /** Replaces a region with cells of which about `percent` are alive. */
  fill({ x, y, width, height }: Rect, percent: number, seed = this.host.randomSeed()): Promise<void> {
    return this.edit(() => {
      if (Math.max(width, height) > LIMITS.gridSide) throw problem('tooWide')
      const region = { x, y, width, height }
      return { kind: 'fill', model: this.state.setup.model, region, percent, seed, colour: this.colour }
    })
  }

  setParameters(parameters: Parameters): Promise<void> {
    return this.edit(() => {
      const { setup } = this.state
      return { kind: 'set', model: setup.model, parameters: parseParameters(modelOf(setup), parameters) }
    })
  }

  /** Makes a change again, now that its author has seen what it would wipe. */
  repeat(change: Change): Promise<void> {
    return this.edit(() => change)
  }

  play(): Promise<void> {
    return this.transport({ kind: 'play' })
  }

  /** Also cancels steps that are still under way. */
  pause(): Promise<void> {
    this.pauses++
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
    if (generations < 0) return this.stepBack(-generations)
  }

  private stepBack(generations: number): Promise<void> {
    const { host, pauses } = this
    const isCancelled = (): boolean => this.pauses !== pauses
    const isAtRest = (): boolean => host.isReady() && this.ownEditsArePlaced() && (this.state.playing || !this.running)
    return this.edit(async () => {
      // "Back" counts from where this session's earlier calls lead, which a long step may put far off.
      await host.until(() => isAtRest() || (isCancelled() && this.running))
      if (!isAtRest()) return undefined
      const target = stepsBack(this.conductor.frontier, generations)
      if (!target) throw problem('noEarlierGeneration')
      if (this.state.playing) host.submit(this.id, this.outlook(), { kind: 'pause' })
      const slowAt = host.context.time.now() + SLOW_SEARCH_MS
      const hash = await hashAt(host.context, this.id, target, () => {
        this.isSearching = host.context.time.now() > slowAt
        return this.isSearching && isCancelled()
      }).finally(() => (this.isSearching = false))
      return hash === undefined ? undefined : { kind: 'restore', to: positionOf(target), hash }
    })
  }

  /** Transport that arrives in a first sync is skipped, so it waits until this session has joined. */
  private transport(change: Change): Promise<void> {
    return this.edit(async () => {
      if (!this.host.isReady()) await this.host.until(() => this.host.isReady())
      return change
    })
  }

  private async edit(make: () => Change | Promise<Change | undefined>): Promise<void> {
    // A sweeping change answers for what its author saw when they asked, not for what came while it waited its turn.
    const outlook = this.outlook()
    this.unwritten++
    const written = this.queue
      .then(make)
      .then((change) => {
        if (!change) return
        checkChange(change)
        this.host.submit(this.id, categoryOf({ change }) === 'sweeping' ? outlook : this.outlook(), change)
      })
      .finally(() => this.unwritten--)
    this.queue = written.catch(() => undefined)
    return written
  }

  private outlook(): Outlook {
    return this.host.context.outlook(this.conductor.frontier)
  }

  private loading({ setup, generation, cells }: Pattern): Change {
    return { kind: 'load', setup, generation, cells, colour: this.colour }
  }

  private drawing(cells: Cells): Change {
    const { setup } = this.state
    const needed = this.conductor.replayer.memoryBytes + modelOf(setup).memoryBytesFor(cells)
    if (needed > LIMITS.worldBytes && needed > this.conductor.replayer.memoryBytes) throw problem('outOfMemory')
    return { kind: 'draw', model: setup.model, cells, colour: this.colour }
  }

  private ownEditsArePlaced(): boolean {
    return this.conductor.path.unplaced().every(({ session }) => session !== this.host.context.session)
  }

  private async readableSlot(): Promise<string> {
    const isSettled = (): boolean =>
      this.pending === 0 && (this.state.playing || (!this.running && this.conductor.isShowingFrontier))
    // Nothing is placed while this session is still joining.
    await this.host.until(() => this.host.isReady() || this.ownEditsArePlaced())
    await this.host.until(isSettled, READ_AFTER_WRITE_MS)
    if (!this.shown) await this.host.until(() => this.shown !== null)
    return this.conductor.replayer.slot
  }
}

function checkWhole(values: Record<string, number>): void {
  for (const [name, value] of Object.entries(values)) {
    if (!Number.isInteger(value)) throw problem('badNumber', { name, value: excerpt(String(value)) })
  }
}
