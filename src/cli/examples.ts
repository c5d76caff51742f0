import { readPattern } from '../formats'
import { EXAMPLES } from '../models/examples'
import { STANDARD_STREAM, writeOutput } from './io'

export function examples(): Promise<void> {
  const lines = EXAMPLES.map(({ id, text }) => `${id}\t${readPattern(text).notes?.title}\n`)
  return writeOutput(STANDARD_STREAM, lines.join(''))
}
