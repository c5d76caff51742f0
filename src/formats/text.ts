import { LIMITS } from '../world/limits'
import { excerpt, problem } from '../world/problem'

/** Turns a file into text. UTF-16 is known by its byte-order mark; bytes that are not UTF-8 matter only in comments. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes.length > LIMITS.fileBytes) throw problem('fileTooLarge')
  const mark = (bytes[0] << 8) | bytes[1]
  return new TextDecoder(mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8').decode(bytes)
}

/** Trimming also drops a byte-order mark and the indent of a forum post. */
export const linesOf = (text: string): string[] => text.split(/\r\n?|\n/).map((line) => line.trim())

export function wholeNumber(name: string, text: string): number {
  // Spreadsheets may write a whole number as 3.0 or 3E+00, and word processors have a minus sign of their own.
  const plain = text.replace('\u2212', '-')
  const isWhole = /^[-+]?\d+(\.00?|(\.\d+)?e\+\d+)?$/i.test(plain) && Number.isInteger(Number(plain))
  if (!isWhole) throw problem('badNumber', { name, value: excerpt(text) })
  return Number(plain) + 0
}

export function naturalNumber(name: string, text: string): number {
  if (!/^\+?\d+$/.test(text)) throw problem('badCount', { name, value: excerpt(text) })
  return Number(text)
}
