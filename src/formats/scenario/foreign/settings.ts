// Sorts a survey's facts into the settings that we know, and the rest.
import { problemAt } from '../../../world/problem'
import type { Fact } from './survey'
import { SYNONYMS } from './synonyms'
import { wordFor } from './words'

type Setting = keyof typeof SYNONYMS.settings
export type Settings = Partial<Record<Setting, Fact>>

const SIDES: Setting[] = ['width', 'height', 'columns', 'rows']

export const settingOf = ({ keys }: Fact): Setting | undefined => wordFor(SYNONYMS.settings, ...keys)

/** Of two facts for one setting the first counts, but two sizes are a contradiction. */
export function sortFacts(facts: Fact[]): { settings: Settings; others: Fact[] } {
  const settings: Settings = {}
  const others: Fact[] = []
  for (const fact of facts) {
    const setting = settingOf(fact)
    if (setting === 'display') continue
    if (setting && (settings[setting] ??= fact).value === fact.value) continue
    if (setting && SIDES.includes(setting)) throw problemAt(fact.line, 'givenTwice', { name: setting })
    others.push(fact)
  }

  // Beside columns and rows, a width and a height are pixels.
  const { columns, rows, width, height, size, title, name } = settings
  const isCounted = columns && rows
  const [across, down] = isCounted ? [columns, rows] : [columns ?? width, rows ?? height]
  if (!isCounted && columns && width && Number(columns.value) !== Number(width.value))
    throw problemAt(Math.max(columns.line, width.line), 'givenTwice', { name: 'width' })
  const unused = [...(isCounted ? [width, height] : []), (across ?? down) && size, title && name]
  others.push(...unused.filter((fact) => !!fact))
  Object.assign(settings, { width: across, height: down, title: title ?? name })
  if (across ?? down) delete settings.size
  return { settings, others }
}
