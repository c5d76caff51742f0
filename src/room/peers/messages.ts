// What peers say to each other outside the document. None of it is saved.
import { decodeAny, encodeAny } from 'lib0/buffer'
import * as v from 'valibot'
import { STANDINGS } from '../../timeline/election'
import { Bytes, Count, Hash, Id, PositionSchema, SerialId } from '../../timeline/values'

const PROTOCOL = 1

const listOf = <Schema extends v.GenericSchema>(item: Schema) => v.pipe(v.array(item), v.maxLength(256))

const CheckpointSchema = v.object({ serial: Count, position: PositionSchema, hash: Hash })
/** A leader's hash of the world at a position. */
export type Checkpoint = v.InferOutput<typeof CheckpointSchema>

const LeadSchema = v.object({
  term: SerialId,
  placed: Count,
  tick: Count,
  watched: Count,
  checkpoint: v.optional(CheckpointSchema),
})
/** A leader's announcement of where its term is. */
export type Lead = v.InferOutput<typeof LeadSchema>

const DoubtSchema = v.object({ term: SerialId, serial: Count, agreed: PositionSchema })
/** A follower's word that a checkpoint differs from its own world, and where the two last agreed. */
export type Doubt = v.InferOutput<typeof DoubtSchema>

const BeatSchema = v.object({
  type: v.literal('beat'),
  session: Id,
  serial: Count,
  player: Id,
  standing: v.picklist(STANDINGS),
  /** Whether it would lead if elected. */
  ready: v.boolean(),
  leaving: v.boolean(),
  /** Equal for peers whose documents are equal. */
  digest: Hash,
  leads: listOf(LeadSchema),
  doubts: listOf(DoubtSchema),
})
export type Beat = v.InferOutput<typeof BeatSchema>

export const SnapshotSchema = v.object({ board: Id, position: PositionSchema, hash: Hash, bytes: Bytes })
export type Snapshot = v.InferOutput<typeof SnapshotSchema>

const ForwardedSchema = v.tuple([Id, Count, Bytes])
/** A heartbeat's session, serial and bytes. The first two spare decoding one that is known already. */
export type Forwarded = v.InferOutput<typeof ForwardedSchema>

const MessageSchema = v.variant('type', [
  BeatSchema,
  v.object({ type: v.literal('forwarded'), beats: listOf(ForwardedSchema) }),
  /** The sessions that the sender hears over its own links. */
  v.object({ type: v.literal('hears'), sessions: listOf(Id) }),
  /** Asks for a snapshot that leaves less than `length` to replay on the way to a position. */
  v.object({ type: v.literal('want'), request: Count, position: PositionSchema, length: Count }),
  v.object({ type: v.literal('snapshot'), request: Count, snapshot: v.optional(SnapshotSchema) }),
])
export type Message = v.InferOutput<typeof MessageSchema>

export const encodeMessage = (message: Message): Uint8Array => encodeAny([PROTOCOL, message])

export function decodeMessage(bytes: Uint8Array): Message | undefined {
  try {
    return v.parse(v.tuple([v.literal(PROTOCOL), MessageSchema]), decodeAny(bytes), { abortEarly: true })[1]
  } catch {
    return undefined
  }
}
