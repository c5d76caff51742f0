// The one schema of what a room's document may hold. Stored rooms depend on it: see docs/architecture.md.
import * as v from 'valibot'
import { checkCells, findModel, modelOf, parseParameters, setupFor } from '../models'
import { LIMITS } from '../world/limits'
import { problem } from '../world/problem'
import { contains, WHOLE_PLANE } from '../world/rect'
import type { Parameters } from '../world/world'

export const VERSION = 1

const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max))
const matching = (pattern: RegExp) => v.pipe(v.string(), v.regex(pattern))

export const Count = whole(0, 2 ** 50)
export const Id = matching(/^[\w-]{1,64}$/)
export const Hash = matching(/^[0-9a-f]{16}$/)
export const Bytes = v.custom<Uint8Array>((value) => value instanceof Uint8Array)
export const Colour = whole(0, 0xffffff)
export const Name = v.pipe(v.string(), v.maxLength(LIMITS.nameLength))
/** Edits and terms are named `session:counter`. */
export const SerialId = matching(/^[\w-]{1,64}:\d{1,15}$/)
const version = v.literal(VERSION)

export const sessionOf = (serialId: string): string => serialId.slice(0, serialId.indexOf(':'))

export const PositionSchema = v.object({ term: v.union([v.literal(''), SerialId]), placed: Count, tick: Count })
/** A point on a timeline: its term, the placements on the path so far, and the steps along it. */
export type Position = v.InferOutput<typeof PositionSchema>
/** Where every board starts, before any term. */
export const ORIGIN: Position = { term: '', placed: 0, tick: 0 }

const ParametersSchema = v.record(v.string(), v.union([v.string(), v.number()]))
const Side = whole(1, LIMITS.gridSide)
const Coordinate = whole(-LIMITS.coordinate, LIMITS.coordinate)
const SpeedSchema = v.union([
  v.literal('max'),
  v.pipe(v.number(), v.minValue(LIMITS.minSpeed), v.maxValue(LIMITS.maxSpeed), v.finite()),
])
export type Speed = v.InferOutput<typeof SpeedSchema>
export const isSpeed = (speed: unknown): speed is Speed => v.is(SpeedSchema, speed)

const ChangeSchema = v.variant('kind', [
  v.object({ kind: v.literal('draw'), model: Id, cells: Bytes, colour: Colour }),
  v.object({ kind: v.literal('clear') }),
  v.object({
    kind: v.literal('load'),
    setup: v.object({ model: Id, revision: Count, parameters: ParametersSchema }),
    generation: whole(0, LIMITS.generations),
    cells: Bytes,
    colour: Colour,
  }),
  v.object({
    kind: v.literal('fill'),
    model: Id,
    region: v.object({ x: Coordinate, y: Coordinate, width: Side, height: Side }),
    percent: whole(0, 100),
    seed: whole(0, 2 ** 32 - 1),
    colour: Colour,
  }),
  v.object({ kind: v.literal('restore'), to: PositionSchema, hash: Hash }),
  v.object({ kind: v.literal('set'), model: Id, parameters: ParametersSchema }),
  v.object({ kind: v.literal('play') }),
  v.object({ kind: v.literal('pause'), reason: v.optional(v.literal('outOfMemory')) }),
  v.object({ kind: v.literal('speed'), speed: SpeedSchema }),
  v.object({ kind: v.literal('step'), generations: whole(1, LIMITS.generations) }),
])
export type Change = v.InferOutput<typeof ChangeSchema>

const SCHEMAS = {
  players: v.object({
    v: version,
    name: Name,
    colour: Colour,
    /** Of two players who picked alike, the one with the higher number picks again. */
    seniority: Count,
    /** A colour that its player chose is never picked again. */
    chosen: v.boolean(),
  }),
  boards: v.object({ v: version, name: Name, closed: v.boolean() }),
  edits: v.object({
    v: version,
    /** A Lamport clock: above that of every edit that its author held. */
    order: Count,
    player: Id,
    board: Id,
    seen: PositionSchema,
    /** Whether its author was out of touch with everyone. */
    alone: v.boolean(),
    change: ChangeSchema,
  }),
  terms: v.object({ v: version, board: Id, from: PositionSchema, weight: Count }),
  placements: v.object({ v: version, edit: SerialId, tick: Count, applied: v.boolean() }),
  tips: v.object({
    v: version,
    terms: v.record(SerialId, v.object({ placed: Count, tick: Count, watched: Count })),
  }),
}

export type Part = keyof typeof SCHEMAS
export type RecordOf<P extends Part> = v.InferOutput<(typeof SCHEMAS)[P]>
export type Tip = RecordOf<'tips'>['terms'][string]
export const PARTS = Object.keys(SCHEMAS) as Part[]

const KEYS: Record<Part, v.GenericSchema<string>> = {
  players: Id,
  boards: Id,
  edits: SerialId,
  terms: SerialId,
  placements: matching(/^[\w-]{1,64}:\d{1,15}\/[1-9]\d{0,14}$/),
  tips: Id,
}

/** A placement is named by its term and its place on the path, counted from 1. */
export const placementKey = (term: string, placed: number): string => `${term}/${placed}`

/** Gives the record, or says that a newer release wrote it, or that it is invalid and so a no-op. */
export function readRecord<P extends Part>(part: P, key: string, value: unknown): RecordOf<P> | 'newer' | 'invalid' {
  const parsed = v.safeParse(SCHEMAS[part], value, { abortEarly: true })
  if (!parsed.success) return v.is(v.object({ v: whole(VERSION + 1, 2 ** 31) }), value) ? 'newer' : 'invalid'
  if (!v.is(KEYS[part], key)) return 'invalid'
  if ('change' in parsed.output) {
    const { change } = parsed.output
    if (change.kind === 'load' ? !findModel(change.setup) : 'model' in change && !findModel(change)) return 'newer'
    try {
      checkContent(change)
    } catch {
      return 'invalid'
    }
  }
  return parsed.output
}

/** Throws the problem for which every peer would ignore this change. */
export function checkChange(change: Change): void {
  const [issue] = v.safeParse(ChangeSchema, change).issues ?? []
  if (issue) throw problem('badEdit', { detail: `${v.getDotPath(issue)} cannot be ${issue.received}` })
  checkContent(change)
}

function checkContent(change: Change): void {
  switch (change.kind) {
    case 'draw':
      return checkCells(modelOf(change), change.cells)
    case 'load':
      checkSpelling(change.setup.parameters, setupFor(modelOf(change.setup), change.setup.parameters).parameters)
      return checkCells(modelOf(change.setup), change.cells)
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
