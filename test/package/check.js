// Has installed.package.ts try each of install.js's installs. LIFEMESH_INSTALLS names a folder that already has them.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const given = process.env.LIFEMESH_INSTALLS
const installs = given ?? mkdtempSync(join(tmpdir(), 'lifemesh-'))
try {
  if (!given) execFileSync(process.execPath, [join(import.meta.dirname, 'install.js'), installs], { stdio: 'inherit' })
  const env = { ...process.env, LIFEMESH_INSTALLS: installs }
  const run = [join(import.meta.dirname, '../browser/run.js'), '--project=package']
  process.exitCode = spawnSync(process.execPath, run, { env, stdio: 'inherit' }).status ?? 1
} finally {
  if (!given) rmSync(installs, { recursive: true })
}
