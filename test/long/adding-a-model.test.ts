// Follows docs/adding-a-model.md in a copy of the project, where only the model's folder is ever written.
import { execFile } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { pageOf } from '../support/manual'

const PROJECT = join(import.meta.dirname, '../..')

test('the model in the manual needs only its folder to be listed, run, and keep the contract', async () => {
  const copy = mkdtempSync(join(tmpdir(), 'lifemesh-'))
  onTestFinished(() => rmSync(copy, { recursive: true }))
  for (const part of ['src', 'test', 'build', 'package.json', 'tsconfig.json', 'vite.config.ts', 'svelte.config.js'])
    cpSync(join(PROJECT, part), join(copy, part), { recursive: true })
  symlinkSync(join(PROJECT, 'node_modules'), join(copy, 'node_modules'))
  for (const [, name, code] of pageOf('adding-a-model.md').matchAll(/^`(\S+)`:\n\n```\w+\n(.*?)```/gms)) {
    const path = join(copy, 'src/models/voter', name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, code)
  }

  async function passing(names: string, env = {}) {
    const report = join(copy, 'report.json')
    const command = ['node_modules/vitest/vitest.mjs', 'run', 'model-contract', 'unit/messages', '-t', names]
    await promisify(execFile)(
      process.execPath,
      [...command, '--maxWorkers=1', '--reporter=default', '--reporter=json', `--outputFile=${report}`],
      { cwd: copy, env: { ...process.env, ...env } },
    )
    const tests = JSON.parse(readFileSync(report, 'utf8')).testResults.flatMap((file) => file.assertionResults)
    return tests.filter(({ status }) => status === 'passed').map(({ fullName }) => fullName.replaceAll("'", ''))
  }

  await passing('records', { LIFEMESH_RECORD: 'yes' })
  expect(await passing('voter|every|^(es|fr) ')).toEqual(
    expect.arrayContaining([
      'what was released includes every revision of every model',
      'what was released voter runs, and goes on from its save, as it did',
      'voter gives one hash for one seed, and another for another',
      'voter has words for all that it declares',
      'es has every message, of the same kind, and no other',
      'fr has every example',
    ]),
  )
})
