import { concatBytes } from '@noble/hashes/utils.js'
import { Decompress } from 'fflate'
import { problem } from './problem'

/** Deflate shrinks at most about a thousand times, so a piece of this size cannot take much memory. */
const PIECE_BYTES = 4096

/** Unpacks deflate or gzip. Gives undefined as soon as the result would pass `mostBytes`, and throws if it is damaged. */
export function inflateWithin(packed: Uint8Array, mostBytes: number): Uint8Array<ArrayBuffer> | undefined {
  const pieces: Uint8Array[] = []
  let length = 0
  const stream = new Decompress((piece) => {
    pieces.push(piece)
    length += piece.length
  })
  try {
    for (let at = 0; at < packed.length && length <= mostBytes; at += PIECE_BYTES) {
      stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length)
    }
  } catch {
    throw problem('damagedData')
  }
  return length > mostBytes ? undefined : concatBytes(...pieces)
}
