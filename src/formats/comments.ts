// The "#" lines above a pattern, which RLE, Life 1.05 and macrocell share.
import type { About } from '../world/pattern'
import type { Draft } from './draft'

export const isComment = (line: string): boolean => line.startsWith('#')

export function readComment(line: string, draft: Draft): void {
  const [, letter = '', text = ''] = /^#(?:([NOCD])(?=\s|$))?\s?(.*)$/is.exec(line) ?? []
  if (!isComment(line)) return
  if (letter.toUpperCase() === 'N' && !draft.title) draft.title = text.trim()
  else if (letter.toUpperCase() === 'O' && !draft.author) draft.author = text.trim()
  else readLabelled(text, draft)
}

/** LifeWiki's other formats give these as comments that start with a label. */
export function readLabelled(text: string, draft: Draft): void {
  const [, label = '', value = ''] = /^\s*(name|author)\s*:(.*)$/is.exec(text) ?? []
  const field = { name: 'title', author: 'author' }[label.toLowerCase()] as 'title' | 'author' | undefined
  if (field && !draft[field]) draft[field] = value.trim()
  else draft.comments.push(text)
}

const linesIn = (text: string): string[] => (text ? text.split(/\r\n?|\n/) : [])

/** A line for the title and the author, and for each line of the description. */
export function writeComments({ title, author, description }: About, marks = ['#N ', '#O ', '#C ']): string[] {
  const lines = [title, author].map((text) => (text ? [linesIn(text).join(' ')] : []))
  return [...lines, linesIn(description)].flatMap((texts, i) => texts.map((text) => (marks[i] + text).trimEnd()))
}
