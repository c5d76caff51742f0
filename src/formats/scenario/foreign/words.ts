// Names in another program's scenario, taken apart into their words.
import { plainName } from '../../../world/names'
import { FILLERS } from './synonyms'

/** In characters. A name that is not near the start of a text is not what the text is about. */
const MOST_SEARCHED = 2000

/** The words of "gridXSize", "size_x" or "Wa-Tor World", in small letters. */
export const wordsOf = (name: string): string[] =>
  (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\d+/gu) ?? []).map((word) => word.toLowerCase())

/** A name without the words that add nothing, so that "numberOfRows" is "rows", and "gridXSize" is "x". */
export const gistOf = (name: string): string =>
  wordsOf(name)
    .filter((word) => !FILLERS.includes(word))
    .join('')

/** Our word for the first of these keys that has one. */
export function wordFor<Word extends string>(synonyms: Record<Word, string[]>, ...keys: string[]): Word | undefined {
  const words = Object.keys(synonyms) as Word[]
  for (const key of keys) {
    const word = words.find((ours) => plainName(ours) === key || synonyms[ours].includes(key))
    if (word) return word
  }
  return undefined
}

/** Our words for all that a text mentions. One of theirs may be written as up to three, as in "Wa-Tor". */
export function wordsIn<Word extends string>(synonyms: Record<Word, string[]>, text: string): Word[] {
  const words = wordsOf(text.slice(0, MOST_SEARCHED))
  const keys = words.flatMap((_, i) => [1, 2, 3].map((length) => words.slice(i, i + length).join('')))
  return [...new Set([plainName(text), ...keys].flatMap((key) => wordFor(synonyms, key) ?? []))]
}
