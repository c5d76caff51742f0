// Installs Lifemesh outside the checkout, in both ways that a user might, and has installed.package.ts try each.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'

const checkout = join(import.meta.dirname, '../..')
const scratch = mkdtempSync(join(tmpdir(), 'lifemesh-'))
const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, stdio: ['ignore', 'ignore', 'inherit'] })

function install(name, ...args) {
  console.error(`Installing ${args.join(' ')}`)
  const folder = join(scratch, name)
  mkdirSync(folder)
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }')
  npm(folder, 'install', '--no-audit', '--no-fund', '--prefer-offline', ...args)
}

try {
  npm(checkout, 'pack', '--pack-destination', scratch)
  const tarball = join(scratch, readdirSync(scratch)[0])
  install('tarball', tarball)
  install('bare', '--omit=optional', tarball)
  // What is committed, and not what is in the working tree.
  const commit = execFileSync('git', ['rev-parse', 'HEAD'], { cwd: checkout, encoding: 'utf8' }).trim()
  install('git', `git+${pathToFileURL(checkout)}#${commit}`)

  const env = { ...process.env, LIFEMESH_INSTALLS: scratch }
  const run = [join(checkout, 'test/browser/run.js'), '--project=package']
  process.exitCode = spawnSync(process.execPath, run, { env, stdio: 'inherit' }).status ?? 1
} finally {
  rmSync(scratch, { recursive: true })
}
