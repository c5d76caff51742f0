import type { Identity } from '../models/identify'

const generations = (count: number): string => `${count.toLocaleString('en')} generation${count === 1 ? '' : 's'}`

/** In English, for the command line and the page. */
export function identityText({ kind, after, period, speed }: Identity): string {
  const settled = (article: string, what: string): string =>
    after === 0 ? what : `after ${generations(after)}, becomes ${article} ${what}`
  return {
    empty: 'empty: there are no cells',
    diesOut: `dies out after ${generations(after)}`,
    stillLife: settled('a', 'still life'),
    oscillator: settled('an', `oscillator, period ${period}`),
    spaceship: settled('a', `spaceship, period ${period}, speed ${speed}`),
    unknown: `unknown: it does not repeat within ${generations(after)}`,
  }[kind]
}
