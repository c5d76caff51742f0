import { sha256 } from '@noble/hashes/sha2.js'
import { concatBytes } from '@noble/hashes/utils.js'
import { decodeAny, encodeAny } from 'lib0/buffer'
import { equalityDeep } from 'lib0/function'
import * as v from 'valibot'
import * as Y from 'yjs'
import { Bytes } from '../timeline/values'
import { LIMITS } from '../world/limits'
import { problem } from '../world/problem'
import { parseCode } from './code'
import { SnapshotSchema } from './peers/messages'

// A room file is the signature, one byte of version, the contents in lib0's encoding, and the contents' SHA-256.
const SIGNATURE = Uint8Array.from('LIFEMESH', (letter) => letter.charCodeAt(0))
const VERSION = 1
const CHECKSUM_BYTES = 32

const Contents = v.object({ code: v.string(), document: Bytes, snapshots: v.array(SnapshotSchema) })
export type RoomFile = v.InferOutput<typeof Contents>

export function writeRoomFile(file: RoomFile): Uint8Array<ArrayBuffer> {
  const contents = encodeAny(file)
  return concatBytes(SIGNATURE, Uint8Array.of(VERSION), contents, sha256(contents))
}

export function isRoomFile(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, i) => bytes[i] === byte)
}

/** Checks the whole file, so that merging it cannot fail half way. */
export function readRoomFile(bytes: Uint8Array): RoomFile {
  if (bytes.length > LIMITS.roomFileBytes) throw problem('roomFileTooLarge')
  if (!isRoomFile(bytes)) throw problem('notARoomFile')
  const version = bytes[SIGNATURE.length]
  if (version > VERSION) throw problem('newerRoomFile')
  const contents = bytes.subarray(SIGNATURE.length + 1, -CHECKSUM_BYTES)
  const isIntact = version === VERSION && equalityDeep([...sha256(contents)], [...bytes.subarray(-CHECKSUM_BYTES)])
  if (!isIntact) throw problem('damagedRoomFile')
  try {
    const file = v.parse(Contents, decodeAny(contents))
    Y.decodeUpdate(file.document)
    return { ...file, code: parseCode(file.code) }
  } catch {
    throw problem('damagedRoomFile')
  }
}
