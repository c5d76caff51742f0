import { expect, test } from 'vitest'
import { LANGUAGES } from '../../src/ui/messages'
import { ruleNamed } from '../../src/ui/model/typed-rule'

test.each(Object.keys(LANGUAGES))('each name that %s shows for a rule gives that rule', async (code) => {
  const { presets } = (await LANGUAGES[code].load()).rule
  for (const [rule, name] of Object.entries<string>(presets)) expect(ruleNamed(name, presets)).toBe(rule)
})

test.each([
  ['dia y NOCHE', 'B3678/S34678'],
  ['Byl’s loop', 'Byl-Loop'],
  ["Langton's loop", 'Langtons-Loops'],
  ['B2/S', 'B2/S'],
])('%s is %s', (name, rule) => expect(ruleNamed(name, { 'B3678/S34678': 'Día y noche' })).toBe(rule))
