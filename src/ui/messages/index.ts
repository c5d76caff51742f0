import { Problem, problemText, type ProblemData } from '../../world/problem'
import type { Random } from '../../world/random'
import { en } from './en'

/** Another language is another file of this type. */
export type Messages = typeof en

/** Every word on the page. */
export const m: Messages = en

export function explain(error: unknown): string {
  if (!(error instanceof Problem)) return m.notices.unexpected(error instanceof Error ? error.message : String(error))
  return describe(error)
}

export function describe(data: ProblemData): string {
  const text = problemText(data, m.problems)
  return data.line ? m.notices.atLine(data.line, text) : text
}

/** The word for a state, layer, tally or option that a model declares. One that is only a number is its own word. */
export function wordFor(model: string, name: string): string {
  const { words } = m.models[model]
  return Object.hasOwn(words, name) ? words[name] : name
}

export function nickname(random: Random): string {
  const { adjectives, animals, join } = m.nicknames
  return join(adjectives[random.below(adjectives.length)], animals[random.below(animals.length)])
}
