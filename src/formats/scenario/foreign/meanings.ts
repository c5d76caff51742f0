import { plainName } from '../../../world/names'
import { optionFrom } from '../../../world/parameter'
import { excerpt, problemAt, type Problem } from '../../../world/problem'
import { overriding } from '../../reading'

/** What the person has said that a file's words mean, and the way to ask them about another. */
export class Meanings {
  private readonly answers: Map<string, string>

  constructor(
    private readonly model: string,
    answers: Record<string, string> = {},
  ) {
    this.answers = new Map(Object.entries(answers).map(([word, meaning]) => [keyOf(word), meaning]))
  }

  of(word: string, options: readonly string[]): string | undefined {
    const answer = this.answers.get(keyOf(word))
    return answer === undefined ? undefined : overriding('meanings', () => optionFrom(options, answer, excerpt(word)))
  }

  /** `word` is a state, or the name of a setting, which is then `given` with its value. */
  question(word: string, options: readonly string[], line: number, given = word): Problem {
    const values = { word: excerpt(word), given: excerpt(given), options: options.join(', '), model: this.model }
    return problemAt(line, 'unclearMeaning', values)
  }
}

/** Signs matter in a number, and in a state that is nothing but a sign. */
const keyOf = (word: string): string => (/\p{L}/u.test(word) ? plainName(excerpt(word)) : excerpt(word).trim())
