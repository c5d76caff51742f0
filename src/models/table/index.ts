import { distinctColour } from '../../world/look'
import { plainName } from '../../world/names'
import { excerpt, problem } from '../../world/problem'
import { tiledModel } from '../../world/tiled/tiled-model'
import { patchBytes, TiledWorld } from '../../world/tiled/tiled-world'
import type { ParameterValue, Setup, World } from '../../world/world'
import { BUILT_IN_TABLES } from './built-in'
import { FlatLookUp, fitsFlat } from './flat-look-up'
import { fillsEmptiness } from './look-up'
import { findRuleFile, readRuleFile, type RuleFile } from './rule-file'
import { TrieLookUp } from './trie-look-up'

const MOST_REMEMBERED = 8
/** Every look at a board's states asks for its table, and a long one takes a while to read. */
const remembered = new Map<string, RuleFile>()

/** A rule is the name of a built-in table, or the whole text of a user's own, which thus travels with the board. */
function readRule(rule: ParameterValue): RuleFile {
  const text = String(rule)
  const known = remembered.get(text)
  if (known) return known
  if (findRuleFile(text) < 0) {
    const table = BUILT_IN_TABLES.find(({ name }) => plainName(name) === plainName(text))
    if (!table) throw problem('unknownTable', { rule: excerpt(text), known: NAMES.join(', ') })
    return { table, text: table.name }
  }
  const file = readRuleFile(text)
  if (remembered.size >= MOST_REMEMBERED) remembered.clear()
  remembered.set(file.text, file)
  return file
}

const NAMES = BUILT_IN_TABLES.map(({ name }) => name)

function create(setup: Setup, generation: number): World {
  const { table } = readRule(setup.parameters.rule)
  return new TiledWorld(setup, generation, fitsFlat(table) ? new FlatLookUp(table) : new TrieLookUp(table), create)
}

export const table = tiledModel(() => patchBytes(false), {
  name: 'table',
  revision: 1,
  parameters: {
    rule: {
      kind: 'rule',
      default: NAMES[0],
      presets: NAMES,
      parse: (value) => readRule(value).text,
      nameOf: (rule) => readRule(rule).table.name,
    },
  },
  speed: 60,
  space: { edges: ['unbounded', 'finite', 'toroidal', 'mirror'], width: 200, height: 200 },
  isRuleBased: true,
  states({ rule }) {
    const { states, colours } = readRule(rule).table
    return Array.from({ length: states }, (_, state) => ({
      name: `${state}`,
      colour: colours[state] ?? (state ? distinctColour(state - 1) : undefined),
    }))
  },
  mix: ({ rule }) => Array.from({ length: readRule(rule).table.states - 1 }, (_, i) => i + 1),
  inNeighborhood: (parameters, neighborhood) =>
    readRule(parameters.rule).table.directions.length === (neighborhood === 'moore' ? 8 : 4) ? parameters : undefined,
  check({ parameters, grid }) {
    const { table } = readRule(parameters.rule)
    if (!grid && fillsEmptiness(table)) throw problem('birthFromNothing', { rule: table.name })
  },
  create,
})
