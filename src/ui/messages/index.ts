import type { Look } from '../../world/look'
import { Problem, problemText, type ProblemData } from '../../world/problem'
import type { Random } from '../../world/random'
import { m } from './language.svelte'

export { LANGUAGES, m, speak, translated } from './language.svelte'

export function explain(error: unknown): string {
  if (error instanceof Problem) return describe(error)
  // Each browser has its own words for a part of the page that did not load.
  if (error instanceof Error && /dynamically imported|module script|preload CSS/i.test(error.message))
    return m.problems.notLoaded()
  return m.notices.unexpected(error instanceof Error ? error.message : String(error))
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

export const wordForLook = (model: string, { name, word = name }: Look): string => wordFor(model, word)

export function nickname(random: Random): string {
  const { adjectives, animals, join } = m.nicknames
  const pick = (words: string[]): string => words[random.below(words.length)]
  return join(pick(adjectives.split(' ')), pick(animals.split(' ')))
}
