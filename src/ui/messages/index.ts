import { Problem, problemText } from '../../world/problem'
import type { Random } from '../../world/random'
import { en } from './en'

/** Another language is another file of this type. */
export type Messages = typeof en

/** Every word on the page. */
export const m: Messages = en

export function explain(error: unknown): string {
  if (!(error instanceof Problem)) return m.notices.unexpected(error instanceof Error ? error.message : String(error))
  const text = problemText(error, m.problems)
  return error.line ? m.notices.atLine(error.line, text) : text
}

export function nickname(random: Random): string {
  const { adjectives, animals, join } = m.nicknames
  return join(adjectives[random.below(adjectives.length)], animals[random.below(animals.length)])
}
