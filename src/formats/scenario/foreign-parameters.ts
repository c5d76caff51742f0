import type { Model } from '../../world/model'
import { plainName } from '../../world/names'
import { numberFrom } from '../../world/parameter'
import { excerpt, remark, type ProblemData } from '../../world/problem'
import type { Parameters, ParameterValue } from '../../world/world'
import { wordFor, type Fact } from './survey'
import { CONVERSIONS, SYNONYMS } from './synonyms'

const MOST_NAMES_LISTED = 20

export interface Given {
  name: string
  value: ParameterValue
  line: number
}

/** Gives the model's parameters that these facts come to, and remarks on every fact that is not simply one of them. */
export function translateParameters(facts: Fact[], model: Model, neighbours: number, remarks: ProblemData[]): Given[] {
  const given: Given[] = []
  const ignored = new Set<string>()
  const assume = (from: Fact[], parameters: Parameters): void => {
    const [{ line, keys }] = from
    const entries = Object.entries(parameters)
    given.push(...entries.map(([name, value]) => ({ name, value, line })))
    const [[name, value]] = entries
    const isAsWritten = entries.length === 1 && keys.includes(plainName(name)) && value === from[0].value
    if (isAsWritten) return
    const meaning = entries.map((entry) => entry.join(' = ')).join(', ')
    const written = from.map(({ name, value }) => excerpt(`${name} = ${value}`)).join(', ')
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
  for (const fact of facts) {
    if (hasLimits && limits.includes(fact)) continue
    const name = wordFor(synonyms, ...fact.keys)
    const convert = name && fact.keys.map((key) => CONVERSIONS[key]).find(Boolean)
    const number = numberFrom(fact.value)
    if (name) assume([fact], convert && number >= 0 ? convert(number, neighbours) : { [name]: fact.value })
    else ignored.add(excerpt(fact.name))
  }

  const names = [...ignored].slice(0, MOST_NAMES_LISTED).join(', ') + (ignored.size > MOST_NAMES_LISTED ? ' …' : '')
  if (names) remarks.push(remark('ignoredSettings', { names }))
  const defaults = Object.entries(model.parameters)
    .filter(([name]) => name !== 'neighborhood' && !given.some((parameter) => parameter.name === name))
    .map(([name, parameter]) => `${name} ${parameter.default}`)
  if (defaults.length > 0) remarks.push(remark('assumedDefaults', { values: defaults.join(', ') }))
  return given
}

function ruleFrom([leastToSurvive, mostToSurvive, leastForBirth, mostForBirth]: number[]): string {
  const counts = (least: number, most: number): string =>
    [...'012345678'].filter((count) => Number(count) >= least && Number(count) <= most).join('')
  return `B${counts(leastForBirth, mostForBirth)}/S${counts(leastToSurvive, mostToSurvive)}`
}
