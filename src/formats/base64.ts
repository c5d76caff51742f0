// Not lib0's, which takes a Worker for Node.
import { base64, base64nopad } from '@scure/base'

export const toBase64 = (bytes: Uint8Array): string => base64.encode(bytes)

/** Spaces, line breaks and padding mean nothing. Gives undefined for any other fault. */
export function fromBase64(text: string): Uint8Array | undefined {
  try {
    return base64nopad.decode(text.replace(/\s/g, '').replace(/={1,2}$/, ''))
  } catch {
    return undefined
  }
}
