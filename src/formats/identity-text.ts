import type { Identity } from '../models/identify'

const generations = (count: number): string => `${count.toLocaleString('en')} generation${count === 1 ? '' : 's'}`

/** In English, for the command line and the page. */
export function identityText(identity: Identity): string {
  const { after } = identity
  const settled = (article: string, what: string): string =>
    after === 0 ? what : `after ${generations(after)}, becomes ${article} ${what}`
  switch (identity.kind) {
    case 'empty':
      return 'empty: there are no cells'
    case 'diesOut':
      return `dies out after ${generations(after)}`
    case 'stillLife':
      return settled('a', 'still life')
    case 'oscillator':
      return settled('an', `oscillator, period ${identity.period}`)
    case 'spaceship':
      return settled('a', `spaceship, period ${identity.period}, speed ${identity.speed}`)
    case 'unknown':
      return `unknown: it does not repeat within ${generations(after)}`
  }
}
