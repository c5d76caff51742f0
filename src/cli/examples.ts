import { readPattern } from '../formats'
import { EXAMPLES } from '../models/examples'
import { STANDARD_STREAM, writeText } from './io'

export function examples(): Promise<void> {
  const lines = EXAMPLES.map(({ id, text }) => `${id}\t${readPattern(text).notes?.title}\n`)
  return writeText(STANDARD_STREAM, lines.join(''))
}
