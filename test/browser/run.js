// Runs the browser tests: finds or installs Chromium, and keeps all traffic on this machine.
import { chromium } from '@playwright/test'
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, join } from 'node:path'

const playwright = [process.execPath, createRequire(import.meta.url).resolve('@playwright/test/cli')]
const isRoot = process.getuid?.() === 0

const succeeds = ([command, ...args], stdio = 'inherit') => spawnSync(command, args, { stdio }).status === 0

function findChromium() {
  // The shell is the same engine without the browser's own windows, and takes a quarter less time.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
  const onPath = names.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
  return [...onPath, chromium.executablePath()].find(existsSync)
}

function installChromium() {
  console.error('Chromium was not found, so it is being installed.')
  const fromDebian = () =>
    succeeds(['apt-get', 'update']) && succeeds(['apt-get', 'install', '-y', 'chromium-headless-shell'])
  if (!(isRoot && fromDebian())) succeeds([...playwright, 'install', '--no-shell', 'chromium'])
  return findChromium()
}

const executable = process.env.LIFEMESH_CHROMIUM ?? findChromium() ?? installChromium()
if (!executable || !existsSync(executable)) {
  console.error(
    `The browser tests need Chromium, and ${executable ?? 'it'} is not there. Install it, or set LIFEMESH_CHROMIUM.`,
  )
  process.exit(1)
}

const isolate = ['unshare', isRoot ? '-n' : '-rn', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh']
const isIsolated = succeeds([...isolate, 'true'], 'ignore')
const hasServices = ['mosquitto', 'turnserver'].every((name) =>
  succeeds(['sh', '-c', `PATH=$PATH:/usr/sbin command -v ${name}`], 'ignore'),
)
const canCutLinks = isIsolated && hasServices && succeeds([...isolate, 'nft', 'list', 'ruleset'], 'ignore')

process.env.LIFEMESH_CHROMIUM = executable
process.env.LIFEMESH_OWN_NETWORK = canCutLinks ? 'yes' : ''
const config = join(import.meta.dirname, 'playwright.config.ts')
const command = [...(isIsolated ? isolate : []), ...playwright, 'test', '--config', config, ...process.argv.slice(2)]
process.exit(succeeds(command) ? 0 : 1)
