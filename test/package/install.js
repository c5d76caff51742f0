// Installs Lifemesh outside the checkout, in each way that a user might, under the empty folder that it is given.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'

const checkout = join(import.meta.dirname, '../..')
const scratch = process.argv[2]
const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, stdio: ['ignore', 'ignore', 'inherit'] })

function install(name, ...args) {
  console.error(`Installing ${args.join(' ')}`)
  const folder = join(scratch, name)
  mkdirSync(folder)
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }')
  npm(folder, 'install', '--no-audit', '--no-fund', '--prefer-offline', ...args)
}

npm(checkout, 'pack', '--pack-destination', scratch)
const tarball = join(scratch, readdirSync(scratch)[0])
install('tarball', tarball)
install('bare', '--omit=optional', tarball)
// What is committed, and not what is in the working tree.
const commit = execFileSync('git', ['rev-parse', 'HEAD'], { cwd: checkout, encoding: 'utf8' }).trim()
install('git', `git+${pathToFileURL(checkout)}#${commit}`)
