// Builds, unless nothing has changed since the last build. npm prepares at every install and pack, and twice for a git URL.
import { spawnSync } from 'node:child_process'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'

const FOLDERS = ['src', 'build']
const FILES = ['package.json', 'package-lock.json', 'svelte.config.js', 'tsconfig.json', 'vite.config.ts']
const WRITTEN_LAST = 'dist/cli/index.d.ts'

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0
const within = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name))

const builtAt = changedAt(WRITTEN_LAST)
if ([...FILES, ...FOLDERS, ...FOLDERS.flatMap(within)].some((path) => changedAt(path) >= builtAt)) {
  process.exitCode = spawnSync('npm run build', { shell: true, stdio: 'inherit' }).status ?? 1
}
