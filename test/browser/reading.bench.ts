// How the time and memory that a file takes to read grow with its size. It needs no browser, only the built command.
import { test } from '@playwright/test'
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { median } from '../support/median'
import { COMMAND } from '../support/serve'
import { soupRle } from '../support/soup'

const ROUNDS = 3
/** For each format, the side of a soup that makes a file of 2 to 3 MB. */
const SIDES = {
  rle: 1600,
  cells: 1500,
  matrix: 1500,
  mc: 1500,
  xml: 1100,
  life106: 750,
  pairs: 700,
  csv: 500,
  gz: 1600,
}
/** Linux starts a child's `maxRSS` at its parent's size, which after another benchmark can exceed all that is measured. */
const PEAK_KB =
  process.platform === 'linux'
    ? "readFileSync('/proc/self/status', 'utf8').match(/VmHWM:\\s*(\\d+)/)[1]"
    : 'process.resourceUsage().maxRSS'
const REPORT_MEMORY = `data:text/javascript,import { readFileSync } from 'node:fs'; process.on('exit', () => console.error('peak ' + ${PEAK_KB}))`

function measure(file: string) {
  const startedAt = performance.now()
  const { stderr, status } = spawnSync(process.execPath, [
    '--import',
    REPORT_MEMORY,
    COMMAND,
    'run',
    file,
    '--format',
    'json',
  ])
  if (status !== 0) throw new Error(String(stderr))
  return { ms: performance.now() - startedAt, mb: Number(/peak (\d+)/.exec(stderr)[1]) / 1024 }
}

test('ten times the file', () => {
  const folder = mkdtempSync(join(tmpdir(), 'lifemesh-'))
  const rows = Object.entries(SIDES).map(([format, side]) => {
    const files = [4, side, Math.round(side * Math.sqrt(10))].map((side) => {
      const file = join(folder, `${side}.${format}`)
      const options = ['--format', format === 'gz' ? 'rle' : format, '-o', file]
      execFileSync(process.execPath, [COMMAND, 'run', ...options], { input: soupRle(side, 1) })
      if (format === 'gz') writeFileSync(file, gzipSync(readFileSync(file)))
      return file
    })
    // The sizes take turns. The smallest stands for starting the command, which is subtracted.
    const rounds = Array.from({ length: ROUNDS }, () => files.map(measure))
    const [ms, mb] = ['ms', 'mb'].map((figure) => {
      const [start, small, large] = files.map((_, i) => median(rounds.map((round) => round[i][figure])))
      return { large: Math.round(large - start), ratio: +((large - start) / (small - start)).toFixed(1) }
    })
    const [, small, large] = files.map((file) => statSync(file).size / 2 ** 20)
    return {
      format,
      MB: +large.toFixed(1),
      'size ratio': +(large / small).toFixed(1),
      ms: ms.large,
      'time ratio': ms.ratio,
      'peak MB': mb.large,
      'memory ratio': mb.ratio,
    }
  })
  rmSync(folder, { recursive: true })
  console.table(rows)
})
