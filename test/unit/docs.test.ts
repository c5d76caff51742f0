import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { setupFor, usualGrid } from '../../src/models'
import { COMMAND } from '../support/serve'
import { open, pack, run } from '../support/worlds'

const pageOf = (name: string) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), 'utf8')
const codeIn = (name: string, language: string) => pageOf(name).split(`\`\`\`${language}\n`)[1].split('```')[0]
const page = pageOf('scripting.md')
const examples = [...page.matchAll(/```console\n\$ (.*)\n([^`]*)```/g)].map(([, command, output]) => [command, output])

test('the manual has examples', () => expect(examples.length).toBeGreaterThan(0))

test.each(examples)('%s prints what the manual says', (command, output) => {
  const script = `lifemesh() { "${process.execPath}" "${COMMAND}" "$@"; }; ${command}`
  expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' })).toBe(output)
})

test('the scenario in the manual opens', () => {
  expect(open(codeIn('scenarios.md', 'xml')).counts()).toEqual([expect.any(Number), expect.any(Number), 1])
})

test('the model in the manual runs, saves and loads', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'lifemesh-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const source = fileURLToPath(new URL('../../src/', import.meta.url))
  writeFileSync(join(folder, 'voter.ts'), codeIn('adding-a-model.md', 'ts').replaceAll('../../', source))
  const { voter } = await import(join(folder, 'voter.ts'))

  const setup = setupFor(voter, {}, usualGrid(voter))
  const world = voter.create(setup, 0)
  world.put(pack([0, 9, 96]), 0)
  const copy = voter.load(setup, 5, run(world, 5).save())
  expect(run(copy, 5).hash()).toBe(run(world, 5).hash())
  expect(world.bounds().height).toBeGreaterThan(1)
})
