import type { Look } from '../../world/look'
import { plainName } from '../../world/names'
import { numberFrom } from '../../world/parameter'
import { atLine, excerpt, remark, type ProblemData } from '../../world/problem'
import { stateReader } from '../text'
import { SYNONYMS } from './synonyms'

/** Programs number their states differently. A comment such as "1 - SAND" may say how; otherwise ours are assumed. */
const LEGEND_ENTRY = /\b(\d{1,3}) ?[-=:] ?([a-z]+)/gi

export class StateTranslator {
  private readonly legend = new Map<number, number>()
  private readonly meanings = new Map<string, string>()

  constructor(
    private readonly states: readonly Look[],
    comments: string[],
  ) {
    for (const [, number, name] of comments.join('\n').matchAll(LEGEND_ENTRY)) {
      const state = this.named(name)
      if (state >= 0) this.legend.set(Number(number), state)
    }
    const isComplete = new Set(this.legend.values()).size === this.states.length
    if (!isComplete) this.legend.clear()
  }

  /** Gives our name for a state. */
  translate(text: string, line: number): string {
    let name = this.meanings.get(text)
    if (name !== undefined) return name
    const known = this.legend.get(numberFrom(text)) ?? (/^\p{L}/u.test(text) ? this.named(text) : -1)
    name = this.states[known >= 0 ? known : atLine(line, () => stateReader(this.states)(text))].name
    this.meanings.set(text, name)
    return name
  }

  remarks(): ProblemData[] {
    const assumed = [...this.meanings].filter(([text, name]) => plainName(text) !== name)
    const meanings = assumed.map(([text, name]) => `${excerpt(text)} = ${name}`).sort()
    return meanings.length > 0 ? [remark('assumedStates', { meanings: meanings.join(', ') })] : []
  }

  private named(text: string): number {
    const key = plainName(text)
    const names = this.states.map(({ name }) => name)
    const synonyms = SYNONYMS.states as Record<string, string[] | undefined>
    const tests = [
      (name: string) => name === key,
      (name: string) => synonyms[name]?.includes(key),
      (name: string) => name[0] === key,
    ]
    const matches = tests.map((test) => names.filter(test)).find(({ length }) => length > 0)
    return matches?.length === 1 ? names.indexOf(matches[0]) : -1
  }
}
