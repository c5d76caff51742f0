// How much of each state another program's scenario asks for, at random.
import { numberFrom } from '../../../world/parameter'
import { excerpt, remark, type ProblemData } from '../../../world/problem'
import type { Element } from '../tree'
import { element } from './element'
import type { StateTranslator } from './states'
import type { Amount, Fact } from './survey'
import { SYNONYMS } from './synonyms'
import { wordFor, wordsOf } from './words'

/** A setting such as <probFish> or <numSharks>, whose name is a unit and a state. */
export function amountIn({ name, value, line }: Fact, states: StateTranslator): Amount | undefined {
  const words = wordsOf(name).filter((word) => !['of', 'initial', 'init', 'start', 'cell', 'cells'].includes(word))
  const rest = words.filter((word) => !wordFor(SYNONYMS.units, word))
  const isAmount = rest.length === 1 && words.length > 1 && numberFrom(value.replace(/%$/, '')) >= 0
  return isAmount && states.named(rest[0]) ? { state: rest[0], amount: value, unit: name, line } : undefined
}

/** Fractions are shares of 1. Whole numbers are counts, unless a name or a sign says that they are shares. */
export function translateAmounts(amounts: Amount[], states: StateTranslator, remarks: ProblemData[]): Element {
  const [{ line, unit }] = amounts
  const numbers = amounts.map(({ amount }) => numberFrom(amount.replace(/%$/, '')))
  const total = numbers.reduce((sum, number) => sum + number)
  const kind = wordsOf(unit)
    .map((word) => wordFor(SYNONYMS.units, word))
    .find(Boolean)
  const hasSigns = amounts.some(({ amount }) => amount.endsWith('%'))
  const isShare = hasSigns || kind === 'share' || numbers.some((number) => number % 1 > 0)
  const scale = isShare && !hasSigns && numbers.every((number) => number <= 1) ? 100 : 1
  const wishes = amounts.map(({ state, amount, line }, i) => {
    const figure = Number.isNaN(numbers[i]) ? amount : Math.round(numbers[i] * scale * 1e6) / 1e6
    return element('state', line, { name: states.translate(state), [isShare ? 'percent' : 'count']: figure })
  })

  // Where the empty cells have their own share, what is left can only be of the one state that has none.
  const unlisted = states.names.filter((name) => !wishes.some(({ attributes }) => attributes.name === name))
  const rest = isShare && total * scale < 99.999 && unlisted.length === 1 ? unlisted[0] : undefined
  const given = amounts.map(({ state, amount }) => `${state} = ${amount}`).join(', ')
  const meanings = wishes.map(({ attributes: { name, percent, count } }) => `${count ?? `${percent}%`} ${name}`)
  const meaning = [...meanings, ...(rest ? [`… ${rest}`] : [])].slice(0, 12).join(', ')
  remarks.push({ ...remark('assumedValue', { given: excerpt(given), meaning }), line })
  return element('random', line, { default: rest }, wishes)
}
