import type { Model } from '../../../world/model'
import { plainName } from '../../../world/names'
import { numberFrom } from '../../../world/parameter'
import { excerpt, remark, type ProblemData } from '../../../world/problem'
import type { Parameters, ParameterValue } from '../../../world/world'
import { givenAs } from './grid'
import type { Fact } from './survey'
import { convert, PARAMETER_WORDS, SYNONYMS } from './synonyms'
import { wordFor } from './words'

export interface Given {
  name: string
  value: ParameterValue
  line: number
}

/** Gives the model's parameters that these facts come to, with a remark on each that is not as written, and the other facts. */
export function translateParameters(
  facts: Fact[],
  model: Model,
  neighbours: number,
  remarks: ProblemData[],
): { given: Given[]; unused: Set<Fact> } {
  const given: Given[] = []
  const unused = new Set(facts)
  const assume = (from: Fact[], parameters: Parameters): void => {
    const [{ line, keys }] = from
    for (const fact of from) unused.delete(fact)
    const entries = Object.entries(parameters)
    given.push(...entries.map(([name, value]) => ({ name, value, line })))
    const [[name, value]] = entries
    const isAsWritten = entries.length === 1 && keys.includes(plainName(name)) && value === from[0].value
    if (isAsWritten) return
    const meaning = entries.map((entry) => entry.join(' = ')).join(', ')
    const written = from.map(givenAs).join(', ')
    remarks.push({ ...remark('assumedValue', { given: written, meaning }), line })
  }

  const limits = Object.keys(SYNONYMS.ruleLimits).flatMap(
    (limit) => facts.find(({ keys }) => wordFor(SYNONYMS.ruleLimits, ...keys) === limit) ?? [],
  )
  const hasLimits = limits.length === 4 && 'rule' in model.parameters
  if (hasLimits) assume(limits, { rule: ruleFrom(limits.map(({ value }) => numberFrom(value))) })

  const synonyms = Object.fromEntries(
    Object.keys(model.parameters).map((name) => [name, (SYNONYMS.parameters as Record<string, string[]>)[name] ?? []]),
  )
  const meaningOf = (fact: Fact, name: string): Parameters => {
    const number = numberFrom(fact.value)
    return (number >= 0 && convert(model.name, name, fact.keys, number, neighbours)) || { [name]: fact.value }
  }
  for (const fact of unused) {
    const name = wordFor(synonyms, ...fact.keys)
    if (name) assume([fact], meaningOf(fact, name))
  }
  // A name's words are only a hint, so a value that would not do is passed over, and not blamed.
  for (const [name, parameter] of Object.entries(model.parameters)) {
    if (parameter.kind !== 'number' || given.some((other) => other.name === name)) continue
    const fact = [...unused].find((fact) => {
      const number = isHint(fact, name) ? numberFrom(meaningOf(fact, name)[name]) : NaN
      return number >= parameter.min && number <= parameter.max && (!parameter.isWhole || Number.isInteger(number))
    })
    if (fact) assume([fact], meaningOf(fact, name))
  }

  const defaults = Object.entries(model.parameters)
    .filter(([name]) => name !== 'neighborhood' && !given.some((parameter) => parameter.name === name))
    .map(([name, parameter]) => `${name} ${parameter.default}`)
  if (defaults.length > 0) remarks.push(remark('assumedDefaults', { values: defaults.join(', ') }))
  return { given, unused }
}

/** Wa-Tor counts time here, so an energy is never one of ours. */
const isHint = (fact: Fact, name: string): boolean =>
  !!PARAMETER_WORDS[name]?.test(plainName(excerpt(fact.name))) && !/energy/i.test(fact.name)

function ruleFrom([leastToSurvive, mostToSurvive, leastForBirth, mostForBirth]: number[]): string {
  const counts = (least: number, most: number): string =>
    [...'012345678'].filter((count) => Number(count) >= least && Number(count) <= most).join('')
  return `B${counts(leastForBirth, mostForBirth)}/S${counts(leastToSurvive, mostToSurvive)}`
}
