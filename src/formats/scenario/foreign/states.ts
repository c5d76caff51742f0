import type { Look } from '../../../world/look'
import { plainName } from '../../../world/names'
import { numberFrom } from '../../../world/parameter'
import { atLine, excerpt, remark, type ProblemData } from '../../../world/problem'
import { stateReader } from '../../text'
import type { Meanings } from './meanings'
import { SYNONYMS } from './synonyms'
import { wordsIn } from './words'

/** A comment such as "1 - SAND" may say how a program numbers its states. */
const LEGEND_ENTRY = /(?<![\w-])(-?\d{1,3}) ?[-=:] ?([a-z]+)/gi

/** Takes a state for what the person or the file says, or its name suggests. A bare number is assumed to be ours. */
export class StateTranslator {
  readonly names: string[]
  private readonly synonyms: Record<string, string[]>
  private readonly legend: Map<string, string>
  private readonly chosen = new Map<string, string>()

  constructor(
    private readonly states: readonly Look[],
    private readonly meanings: Meanings,
    legend: Map<string, string>,
    comments: string[],
  ) {
    this.names = states.map(({ name }) => name)
    const synonyms = SYNONYMS.states as Record<string, string[] | undefined>
    this.synonyms = Object.fromEntries(this.names.map((name) => [name, synonyms[name] ?? []]))
    const keyed = [...comments.join('\n').matchAll(LEGEND_ENTRY)].filter(([, , name]) => this.named(name))
    const isComplete = new Set(keyed.map(([, , name]) => this.named(name))).size === states.length
    this.legend = new Map([...(isComplete ? keyed.map(([, number, name]) => [number, name] as const) : []), ...legend])
  }

  /** Our name for a word, if it is one state's name, synonym or first letter, or has one state's name among its words. */
  named(text: string): string | undefined {
    const key = plainName(text) || text
    const tests = [
      () => this.names.filter((name) => name === key),
      () => this.names.filter((name) => this.synonyms[name].includes(key)),
      () => this.names.filter((name) => name[0] === key),
      () => wordsIn(this.synonyms, text.replace(/s\b/gi, '')).concat(wordsIn(this.synonyms, text)),
    ]
    const matches = new Set(tests.map((test) => test()).find(({ length }) => length > 0))
    return matches.size === 1 ? [...matches][0] : undefined
  }

  /** Settles every state that the file uses, each with its first line, or throws a question about one. */
  settle(used: Map<string, number>): void {
    const isOurNumber = (text: string): boolean => this.names[numberFrom(text)] !== undefined && !this.nameIn(text)
    const ours = [...used].filter(([text]) => isOurNumber(text) && !this.meanings.of(text, this.names))
    for (const [text, line] of used) if (!ours.some(([other]) => other === text)) this.settleWord(text, line)

    // Once another number has taken a number's own state, the file is known to count in a way of its own.
    for (const [text, line] of ours) {
      const name = this.names[numberFrom(text)]
      const isTaken = [...this.chosen].some(([other, its]) => its === name && isOtherNumber(other, text))
      if (isTaken) throw this.meanings.question(text, this.names, line)
      this.chosen.set(text, name)
    }
  }

  /** Our name for a state that was settled. */
  translate(text: string): string {
    return this.chosen.get(text)!
  }

  remarks(): ProblemData[] {
    const assumed = [...this.chosen].filter(([text, name]) => plainName(text) !== name)
    const meanings = assumed.map(([text, name]) => `${excerpt(text)} = ${name}`).sort()
    return meanings.length > 0 ? [remark('assumedStates', { meanings: meanings.join(', ') })] : []
  }

  private nameIn(text: string): string | undefined {
    return this.legend.get(`${numberFrom(text)}`)
  }

  private settleWord(text: string, line: number): void {
    const number = numberFrom(text)
    const word = this.nameIn(text) ?? text
    const name = this.meanings.of(text, this.names) ?? (Number.isNaN(numberFrom(word)) ? this.named(word) : undefined)
    // A fraction holds more than a state, so no answer would do.
    if (!name && (!text || number % 1)) atLine(line, () => stateReader(this.states)(text))
    if (!name) throw this.meanings.question(text, this.names, line, word === text ? text : `${text} = ${word}`)
    this.chosen.set(text, name)
  }
}

const isOtherNumber = (one: string, other: string): boolean => Math.abs(numberFrom(one) - numberFrom(other)) > 0
