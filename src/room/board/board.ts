import { splitRule } from '../../formats/golly-rule'
import type { Reading, ReadOptions } from '../../formats/reading'
import { checkSize, withGrid, withParameters } from '../../models'
import { checkSuits, isSpeed, type Change, type PasteMode, type Speed } from '../../timeline/change'
import { moveCells, type Cells } from '../../world/cells'
import type { Grid } from '../../world/grid'
import { LIMITS } from '../../world/limits'
import type { About, Pattern } from '../../world/pattern'
import { excerpt, problem } from '../../world/problem'
import type { Point, Rect } from '../../world/rect'
import type { Turn } from '../../world/turn'
import type { Parameters, Setup } from '../../world/world'
import { Lookback } from '../replaying/lookback'
import { BoardReader } from './board-reader'
import type { Carry } from './carry'
import { checkWhole, describing, filling, loading, pasting, plainRect, resizing, setting } from './changes'
import { EditQueue } from './edit-queue'
import type { Drawing } from './in-flight'
import { Travel } from './travel'
import { Undo } from './undo'

type Changes = Change | Change[] | undefined

/** One board of a room, as people and scripts use it. Edits are written in the order of the calls. */
export class Board extends BoardReader {
  private readonly edits = new EditQueue(this.host, this.id)
  private readonly travel = new Travel(this.host, this.id)
  private readonly history = new Undo(this.host, this.id, this.edits)

  /** Calls whose edits are not in the document yet. */
  get unwritten(): number {
    return this.edits.length
  }

  override get running(): boolean {
    return this.travel.isSearching || super.running
  }

  get canUndo(): boolean {
    return this.history.canUndo
  }

  get canRedo(): boolean {
    return this.history.canRedo
  }

  /** Reads a pattern without touching the board. */
  read(text: string, options?: ReadOptions): Promise<Reading> {
    return this.host.context.engine.read(text, {
      board: this.edits.setup,
      ...options,
    })
  }

  load(text: string, options?: ReadOptions): Promise<void> {
    return this.edit(async () => this.opening(await this.read(text, options)))
  }

  loadPattern(pattern: Pattern | Reading): Promise<void> {
    return this.edit(() => this.opening(pattern))
  }

  /** Adds a pattern, moved by x and y from where its text puts it. */
  paste(text: string, x: number, y: number, mode: PasteMode = 'or'): Promise<void> {
    return this.edit(async (setup) => {
      checkWhole({ x, y })
      const cells = moveCells((await this.read(text, { lenient: true })).cells, x, y)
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

  /** Empties a region, or all that lies outside it. */
  clearRegion(region: Rect, { outside = false } = {}): Promise<void> {
    return this.edit(({ model }) => ({ kind: 'wipe', model, region: plainRect(region), ...(outside && { outside }) }))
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
      // Before anything is written, or a refusal would leave the carry's first change behind.
      checkSuits(move, setup)
      return carry ? carry.changesFor(move, this) : move
    })
  }

  /** Replaces a region with cells of which about `percent` are not empty. */
  fill(region: Rect, percent: number, seed = this.host.randomSeed()): Promise<void> {
    return this.edit((setup) => filling(setup, region, percent, seed, this.colour))
  }

  /** A rule may end in a grid, as in Golly. */
  setParameters(parameters: Parameters): Promise<void> {
    return this.edit((setup) => {
      const { rule, grid } = splitRule(String(parameters.rule))
      if (rule === String(parameters.rule)) return setting(setup, parameters)
      withParameters(withGrid(setup, grid), { ...parameters, rule })
      return [resizing(setup, grid), setting(setup, { ...parameters, rule })]
    })
  }

  /** Moves the board to another grid, or without one to the plane. Cells outside the grid are dropped. */
  setGrid(grid?: Grid): Promise<void> {
    return this.edit((setup) => resizing(setup, withGrid(setup, grid).grid))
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

  /** Takes back this session's last change. Gives false if there was none, or nothing was left of it. */
  undo(): Promise<boolean> {
    return this.history.undo()
  }

  redo(): Promise<boolean> {
    return this.history.redo()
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
    if (generations < 0) return this.edit(this.travel.back(-generations))
  }

  /** Stops the board at a generation, ahead or back. */
  async goTo(generation: number): Promise<void> {
    checkWhole({ generation })
    if (generation > LIMITS.generations) throw problem('tooManyGenerations')
    return this.edit(this.travel.to(() => generation))
  }

  /** Stops the board where its last load or clear left it, with what was drawn before the first step. */
  reset(): Promise<void> {
    return this.edit(this.travel.to(({ firstGeneration }) => firstGeneration))
  }

  /** Shows earlier generations to this session alone. It must be closed. */
  lookBack(): Lookback {
    return new Lookback(this.host.context, this.id, this.conductor.frontier, (target) =>
      this.edit(this.travel.toMoment(target)),
    )
  }

  private async edit(make: (setup: Setup) => Changes | Promise<Changes>): Promise<void> {
    const { edits, history } = this
    const asked = edits.outlook()
    return edits.inTurn(async () => {
      const changes = [(await make(edits.setup)) ?? []].flat()
      history.record(changes.map((change) => edits.write(change, { asked })))
    })
  }

  /** Transport that arrives in a first sync is skipped, so it waits until this session has joined. */
  private transport(change: Change): Promise<void> {
    return this.edit(async () => {
      if (!this.host.isReady()) await this.host.until(() => this.host.isReady())
      return change
    })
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
}
