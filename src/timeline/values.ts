// The small values that records and messages are made of.
import * as v from 'valibot'
import { LIMITS } from '../world/limits'

export const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max))
export const matching = (pattern: RegExp): v.GenericSchema<string> => v.pipe(v.string(), v.regex(pattern))

export const Count = whole(0, 2 ** 50)
export const Id = matching(/^[\w-]{1,64}$/)
export const Hash = matching(/^[0-9a-f]{16}$/)
export const Bytes = v.custom<Uint8Array>((value) => value instanceof Uint8Array)
export const Colour = whole(0, 0xffffff)
export const Name = v.pipe(v.string(), v.maxLength(LIMITS.nameLength))
/** Edits and terms are named `session:counter`. */
export const SerialId = matching(/^[\w-]{1,64}:\d{1,15}$/)

export const sessionOf = (serialId: string): string => serialId.slice(0, serialId.indexOf(':'))

export const PositionSchema = v.object({ term: v.union([v.literal(''), SerialId]), placed: Count, tick: Count })
/** A point on a timeline: its term, the placements on the path so far, and the steps along it. */
export type Position = v.InferOutput<typeof PositionSchema>
/** Where every board starts, before any term. */
export const ORIGIN: Position = { term: '', placed: 0, tick: 0 }
