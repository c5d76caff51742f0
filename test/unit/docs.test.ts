import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { COMMAND } from '../support/serve'

const page = readFileSync(new URL('../../docs/scripting.md', import.meta.url), 'utf8')
const examples = [...page.matchAll(/```console\n\$ (.*)\n([^`]*)```/g)].map(([, command, output]) => [command, output])

test('the manual has examples', () => expect(examples.length).toBeGreaterThan(0))

test.each(examples)('%s prints what the manual says', (command, output) => {
  const script = `lifemesh() { "${process.execPath}" "${COMMAND}" "$@"; }; ${command}`
  expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' })).toBe(output)
})
