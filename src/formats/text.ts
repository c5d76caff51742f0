import { LIMITS } from '../world/limits'
import type { Look } from '../world/look'
import { plainName } from '../world/names'
import { numberFrom } from '../world/parameter'
import { excerpt, problem } from '../world/problem'

/** Turns a file into text. UTF-16 is known by its byte-order mark, and what is not UTF-8 is taken to be from Windows. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes.length > LIMITS.fileBytes) throw problem('fileTooLarge')
  const mark = (bytes[0] << 8) | bytes[1]
  if (mark === 0xfffe || mark === 0xfeff)
    return new TextDecoder(mark === 0xfffe ? 'utf-16le' : 'utf-16be').decode(bytes)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return new TextDecoder('windows-1252').decode(mark === 0xefbb ? bytes.subarray(3) : bytes)
  }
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

export function generationFrom(name: string, text: string): number {
  const generation = naturalNumber(name, text)
  if (generation > LIMITS.generations) throw problem('tooManyGenerations')
  return generation
}

/** Gives the reader of a cell's state, by its number or its name. */
export function stateReader(states: readonly Look[]): (text: string) => number {
  const numbers = new Map(states.flatMap(({ name }, state) => [`${state}`, name].map((key) => [key, state])))
  const list = states.slice(0, 12).map(({ name }, state) => (name === `${state}` ? name : `${state} (${name})`))
  const known = list.join(', ') + (states.length > list.length ? ` … ${states.length - 1}` : '')
  return (text) => {
    const state = numbers.get(text) ?? numbers.get(/^\p{L}/u.test(text) ? plainName(text) : `${numberFrom(text)}`)
    if (state === undefined) throw problem('badStateName', { state: excerpt(text), states: known })
    return state
  }
}
