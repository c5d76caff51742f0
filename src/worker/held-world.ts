import { emptyWorld, loadWorld, modelOf, setupOfSaved, patternOf, pictureOf, saveWorld } from '../models'
import { canBeVast, outlookOf, seriesOf, summarise, takeSteps, takeStepsUntilRest, withShortCut } from '../models'
import { identify } from '../models/identify'
import type { Job, Progress, WorldHandle } from '../room/ports'
import { setupBroughtBy } from '../timeline/change'
import { CellIndex } from '../world/cell-index'
import type { Cells } from '../world/cells'
import { LIMITS } from '../world/limits'
import type { Model } from '../world/model'
import type { Notes } from '../world/pattern'
import { problem } from '../world/problem'
import type { Rect } from '../world/rect'
import { sharesOf } from '../world/shares'
import { exactFiguresOf, type Sample } from '../world/trace'
import type { Outlook, World } from '../world/world'
import { applyChange } from './apply'
import type * as Bench from './bench'
import { landingOn, mergeObstacleOf } from './landing'
import { inverseOf } from './reversal'

/** How long a job may keep the engine from drawing a picture. */
const SLICE_MS = 30
/** So many steps at once, or fewer that take so long, are worth fetching HashLife for. */
const [MANY_STEPS, SLOW_MS] = [256, 10]
/** How long a look ahead may take. */
const OUTLOOK_MS = 200
/** A longer jump leaves no envelope, since that would take every step of it. */
const MOST_TRACED = 100_000
/** About a second's work, during which the boards stand still. */
const PATIENCE = { generations: 5000, cells: 5_000_000 }

/** What a world needs of its thread. Code is loaded when it is first needed. */
export interface EngineHost {
  now(): number
  loadModels(models: Model[], withHashLife?: boolean): Promise<void>
  write(world: World, format: string, notes: Notes): Promise<string>
  loadBench(): Promise<typeof Bench>
}

/** A world on the engine's side of its handle. `all` has those that have not been freed. */
export class HeldWorld implements WorldHandle {
  private held?: World
  /** While its pictures are asked to show one. */
  private envelope?: Bench.Envelope
  private isSlow = false
  private hasAskedForHashLife = false

  constructor(
    readonly id: number,
    private readonly all: Map<number, HeldWorld>,
    private readonly host: EngineHost,
  ) {}

  get world(): World {
    if (!this.held) throw problem('boardClosed')
    return this.held
  }

  hash: WorldHandle['hash'] = async () => this.world.hash()
  save: WorldHandle['save'] = async () => ({ hash: this.world.hash(), bytes: saveWorld(this.world) })
  summary: WorldHandle['summary'] = async () => summarise(this.world)
  bounds: WorldHandle['bounds'] = async () => this.world.bounds()
  sample: WorldHandle['sample'] = async () => sampleOf(this.world)
  identify: WorldHandle['identify'] = async (region) => identify(this.world, PATIENCE, region)
  study: WorldHandle['study'] = async (name, ...rest) =>
    Reflect.apply((await this.host.loadBench())[name], undefined, [this.world, ...rest]) as never
  shares: WorldHandle['shares'] = async (colours) => sharesOf(this.world, colours)
  pattern: WorldHandle['pattern'] = async () => patternOf(this.world)
  write: WorldHandle['write'] = async (format, notes) => this.host.write(this.world, format, notes)
  free: WorldHandle['free'] = async () => void this.all.delete(this.id)
  mergeObstacle: WorldHandle['mergeObstacle'] = async () => mergeObstacleOf(this.world)
  inverseOf: WorldHandle['inverseOf'] = async (change, present) => inverseOf(change, this.world, this.other(present))
  landingOf: WorldHandle['landingOf'] = async (theirs, base) =>
    landingOn(this.world, this.other(theirs), this.other(base))

  picture: WorldHandle['picture'] = async (viewport, style) => {
    if (!style.envelope) this.envelope = undefined
    else this.envelope ??= new (await this.host.loadBench()).Envelope()
    const picture = pictureOf(this.world, viewport, style)
    return this.envelope?.under(picture) ?? picture
  }

  async cellsIn(region: Rect): Promise<Cells> {
    const cells = this.world.cellsIn(region)
    // A tree gives them in order, and may give too many to index.
    return this.world.setup.vast ? cells : new CellIndex(cells).inReadingOrder()
  }

  async outlook(steps: number): Promise<Outlook> {
    await this.host.loadModels([], true)
    const deadline = this.host.now() + OUTLOOK_MS
    return outlookOf(this.world, steps, () => this.host.now() >= deadline)
  }

  async run({ start, legs, sampling, ahead = 0, endsAtRest }: Job): Promise<Progress | null> {
    const first = start && ('empty' in start ? start.empty : setupOfSaved(start.bytes))
    const setups = [first ?? [], legs.flatMap(({ change }) => (change && setupBroughtBy(change)) ?? [])].flat()
    const isVast = setups.some(({ vast }) => vast) || legs.some(({ change }) => change?.kind === 'vast')
    await this.host.loadModels(setups.map(modelOf), isVast)
    let world = start ? open(start) : this.world
    if (!world) return null
    if (start) this.envelope &&= new (await this.host.loadBench()).Envelope()
    this.held = world
    this.all.set(this.id, this)
    const deadline = this.host.now() + SLICE_MS
    const done = { legs: 0, steps: 0 }
    const samples: Progress['samples'] = []
    let msPerStep: number | undefined
    for (const { steps, change } of legs) {
      const names = sampling && seriesOf(world.setup)
      const note = (): void => void samples.push({ ...sampleOf(this.world, names), leg: done.legs })
      const startedAt = this.host.now()
      if (steps >= MANY_STEPS || (steps > 0 && this.isSlow)) this.held = world = this.shortCutOf(world)
      world.expect?.(done.legs === legs.length - 1 ? ahead : 0)
      const way = endsAtRest && !change && done.legs === legs.length - 1 ? takeStepsUntilRest : takeSteps
      const isLate = (): boolean => this.host.now() >= deadline
      const take = (count: number): number => step(way, this.world, count, isLate, sampling && { ...sampling, note })
      done.steps = this.envelope && steps + ahead <= MOST_TRACED ? this.trace(steps, take, isLate) : take(steps)
      if (steps > 0) this.isSlow = this.host.now() - startedAt > SLOW_MS
      if (done.steps > 0) msPerStep = (this.host.now() - startedAt) / done.steps
      if (done.steps < steps) break
      if (change) this.held = world = applyChange(world, change)
      done.legs++
      done.steps = 0
      if (this.host.now() >= deadline) break
    }
    const isAtRest = endsAtRest && world.isAtRest?.()
    const memoryBytes = world.memoryBytes()
    const isOutgrown = memoryBytes > LIMITS.worldBytes || !!world.isCramped
    return { ...done, msPerStep, memoryBytes, isOutgrown, isJumping: world.isJumping, isAtRest, samples }
  }

  /** Takes steps one by one, and adds each generation that it leaves to the envelope. */
  private trace(steps: number, take: (steps: number) => number, isLate: () => boolean): number {
    let taken = 0
    while (taken < steps) {
      this.envelope!.add(this.world)
      if (take(1) === 0) break
      taken++
      if (isLate()) break
    }
    return taken
  }

  private other(id: number): World {
    const other = this.all.get(id)
    if (!other) throw problem('boardClosed')
    return other.world
  }

  /** Until HashLife has come, or if it never does, the world runs without it. */
  private shortCutOf(world: World): World {
    if (!this.hasAskedForHashLife && canBeVast(world.setup)) {
      this.hasAskedForHashLife = true
      this.host.loadModels([], true).catch(() => undefined)
    }
    return withShortCut(world)
  }
}

/** Gives how many of the steps it took before it was late. A wanted generation is noted just before the step that leaves it. */
function step(
  take: typeof takeSteps,
  world: World,
  steps: number,
  isLate: () => boolean,
  sampling?: Job['sampling'] & { note(): void },
): number {
  if (!sampling) return steps && take(world, steps, isLate)
  const { first, stride, note } = sampling
  let taken = 0
  // The clock is read ever more rarely, as in `takeSteps`.
  for (let samples = 0, readAt = 1; taken < steps;) {
    const { generation } = world
    if (generation >= first && generation % stride === 0) note()
    const next = stride * Math.ceil(Math.max(generation + 1, first) / stride)
    const wanted = Math.min(next - generation, steps - taken)
    const done = take(world, wanted, isLate)
    taken += done
    if (done < wanted) break
    if (++samples < readAt && !world.isJumping) continue
    if (isLate()) break
    readAt += 1 + (samples >> 2)
  }
  return taken
}

const sampleOf = (world: World, names = seriesOf(world.setup)): Sample => ({
  generation: world.generation,
  names,
  values: exactFiguresOf(world),
})

/** Gives undefined if a saved world is damaged. */
function open(start: NonNullable<Job['start']>): World | undefined {
  if ('empty' in start) return emptyWorld(start.empty)
  try {
    return loadWorld(start.bytes, start.hash)
  } catch {
    return undefined
  }
}
