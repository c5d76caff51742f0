// What an edit can do to a board.
import * as v from 'valibot'
import {
  blankSetup,
  checkFit,
  checkSize,
  layerOf,
  modelOf,
  parseParameters,
  setupFor,
  statesOf,
  withGrid,
  withParameters,
  withTurn,
} from '../models'
import { measureCells } from '../world/cells'
import { BOUNDED_EDGES, checkInside } from '../world/grid'
import { LIMITS } from '../world/limits'
import { SHAPES } from '../world/look'
import { problem } from '../world/problem'
import { contains, WHOLE_PLANE, type Rect } from '../world/rect'
import { TURNS, turnRect } from '../world/turn'
import type { Parameters, Setup } from '../world/world'
import { Bytes, Colour, Count, Hash, Id, Name, PositionSchema, whole } from './values'

const ParametersSchema = v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]))
const Side = whole(1, LIMITS.gridSide)
const Coordinate = whole(-LIMITS.coordinate, LIMITS.coordinate)
const Seed = whole(0, LIMITS.seed)
const region = { x: Coordinate, y: Coordinate, width: Side, height: Side }
const Span = whole(1, WHOLE_PLANE.width)
const AnyRegion = v.object({ x: Coordinate, y: Coordinate, width: Span, height: Span })
const GridSchema = v.exactOptional(v.object({ ...region, edges: v.picklist(BOUNDED_EDGES) }))
const list = <T extends v.GenericSchema>(item: T, most: number) => v.pipe(v.array(item), v.maxLength(most))

export const SpeedSchema = v.union([
  v.literal('max'),
  v.pipe(v.number(), v.minValue(LIMITS.minSpeed), v.maxValue(LIMITS.maxSpeed), v.finite()),
])

const AboutText = v.pipe(v.string(), v.maxLength(LIMITS.aboutLength))
const about = { title: AboutText, author: AboutText, description: AboutText }
export const LookSchema = v.object({
  name: Name,
  colour: v.exactOptional(Colour),
  shape: v.exactOptional(v.picklist(SHAPES)),
  image: v.exactOptional(Bytes),
})
const NotesSchema = v.object({
  ...about,
  looks: list(LookSchema, LIMITS.states),
  patterns: list(v.object({ name: Name, cells: Bytes }), LIMITS.namedPatterns),
  speed: v.exactOptional(SpeedSchema),
  gridLines: v.exactOptional(v.boolean()),
})

export type Speed = v.InferOutput<typeof SpeedSchema>
export const isSpeed = (speed: unknown): speed is Speed => v.is(SpeedSchema, speed)

/** How a pattern meets what is under it. The first is what every other drawing does. */
export const PASTE_MODES = ['or', 'copy', 'xor', 'and'] as const
export type PasteMode = (typeof PASTE_MODES)[number]

export const ChangeSchema = v.variant('kind', [
  /** With a layer it paints ground, and its cells' states are levels. */
  v.object({
    kind: v.literal('draw'),
    model: Id,
    cells: Bytes,
    colour: Colour,
    layer: v.exactOptional(Id),
    /** The frame is the rectangle that the pattern stands for, empty cells and all. */
    paste: v.exactOptional(v.object({ mode: v.picklist(['copy', 'xor', 'and']), frame: AnyRegion })),
  }),
  v.object({ kind: v.literal('wipe'), model: Id, region: AnyRegion, outside: v.exactOptional(v.boolean()) }),
  /** `to` is the top left corner of where the region lands, once it is turned. */
  v.object({
    kind: v.literal('move'),
    model: Id,
    region: AnyRegion,
    to: v.object({ x: Coordinate, y: Coordinate }),
    turn: v.exactOptional(v.picklist(TURNS)),
  }),
  v.object({ kind: v.literal('clear') }),
  v.object({
    kind: v.literal('load'),
    setup: v.object({ model: Id, revision: Count, parameters: ParametersSchema, grid: GridSchema }),
    generation: whole(0, LIMITS.generations),
    cells: Bytes,
    colour: Colour,
    saved: v.exactOptional(Bytes),
    seed: v.exactOptional(Seed),
    notes: v.exactOptional(NotesSchema),
  }),
  v.object({
    kind: v.literal('fill'),
    model: Id,
    region: v.object(region),
    percent: whole(0, 100),
    seed: Seed,
    colour: Colour,
    /** What a filled cell is drawn from. Without it, state 1. */
    states: v.exactOptional(v.pipe(list(whole(0, LIMITS.states - 1), LIMITS.states), v.nonEmpty())),
  }),
  /** Without a grid, the board becomes the plane. */
  v.object({ kind: v.literal('resize'), model: Id, grid: GridSchema }),
  v.object({ kind: v.literal('turn'), model: Id, turn: v.picklist(TURNS) }),
  v.object({ kind: v.literal('restore'), to: PositionSchema, hash: Hash }),
  v.object({ kind: v.literal('set'), model: Id, parameters: ParametersSchema }),
  v.object({ kind: v.literal('describe'), about: v.partial(v.object(about)) }),
  v.object({ kind: v.literal('play') }),
  v.object({ kind: v.literal('pause'), reason: v.optional(v.literal('outOfMemory')) }),
  v.object({ kind: v.literal('speed'), speed: SpeedSchema }),
  v.object({ kind: v.literal('step'), generations: whole(1, LIMITS.generations) }),
])
export type Change = v.InferOutput<typeof ChangeSchema>
export type ChangeOf<Kind extends Change['kind']> = Extract<Change, { kind: Kind }>

export const destinationOf = ({ region, to, turn }: Pick<ChangeOf<'move'>, 'region' | 'to' | 'turn'>): Rect => ({
  ...(turn ? turnRect(region, turn) : region),
  ...to,
})

/** Throws the problem for which every peer would ignore this change. */
export function checkChange(change: Change): void {
  const [issue] = v.safeParse(ChangeSchema, change).issues ?? []
  if (issue) throw problem('badEdit', { detail: `${v.getDotPath(issue)} cannot be ${issue.received}` })
  checkContent(change)
}

/** Throws if a change of the right shape could fit no board. */
export function checkContent(change: Change): void {
  switch (change.kind) {
    case 'draw': {
      const model = modelOf(change)
      const most = change.layer === undefined ? LIMITS.states - 1 : layerOf(model, change.layer).most
      const { highestState, bounds } = measureCells(change.cells)
      const isBadPaste = change.paste && (change.layer || (bounds && !contains(change.paste.frame, bounds)))
      if (highestState > most || isBadPaste) throw problem('damagedData')
      return checkSize(blankSetup(model), change.cells)
    }
    case 'load': {
      const { setup, cells, notes } = change
      checkSpelling(setup.parameters, setupFor(modelOf(setup), setup.parameters, setup.grid).parameters)
      for (const pattern of notes?.patterns ?? []) checkSize(setup, pattern.cells)
      checkFit(setup, cells)
      return checkSize(setup, cells)
    }
    case 'set':
      return checkSpelling(change.parameters, parseParameters(modelOf(change), change.parameters))
    case 'fill':
      if (!contains(WHOLE_PLANE, change.region)) throw problem('tooFar')
  }
}

/** Hashes cover parameters, so an edit must give every one of them in its one spelling. */
function checkSpelling(given: Parameters, parsed: Parameters): void {
  const misspelt = Object.keys(parsed).find((name) => given[name] !== parsed[name])
  if (misspelt) throw problem('badEdit', { detail: `${misspelt} must be ${parsed[misspelt]}` })
}

/** Throws unless a valid change suits the model, grid and states that a board has. */
export function checkSuits(change: Change, setup: Setup): void {
  if ('model' in change && change.model !== setup.model) throw problem('otherModel')
  if (change.kind === 'draw') checkFit(setup, change.cells, change.layer)
  if (change.kind === 'move') for (const area of [change.region, destinationOf(change)]) checkInside(area, setup.grid)
  if (change.kind === 'set') withParameters(setup, change.parameters)
  if (change.kind === 'resize') withGrid(setup, change.grid)
  if (change.kind === 'turn') withTurn(setup, change.turn)
  if (change.kind === 'fill' && change.states) {
    const [highest, states] = [Math.max(...change.states), statesOf(setup).length]
    if (highest >= states) throw problem('badState', { state: String(highest), states })
  }
}
