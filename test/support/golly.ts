import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Where Debian's `golly` keeps its rules and patterns. */
export const GOLLY_DATA = '/usr/share/golly'

/** Has Golly run a file to a generation, and gives its RLE, which has lost the position and the generation. */
export function runInGolly(
  file: string | Uint8Array,
  generation: number,
  algorithm: string,
  tables = {},
  ending = 'rle',
) {
  const folder = mkdtempSync(join(tmpdir(), 'lifemesh-golly-'))
  try {
    const [input, output] = [join(folder, `in.${ending}`), join(folder, 'out.rle')]
    writeFileSync(input, file)
    for (const [name, text] of Object.entries(tables)) writeFileSync(join(folder, `${name}.rule`), text)
    const rules = Object.keys(tables).length > 0 ? folder : join(GOLLY_DATA, 'Rules')
    const options = ['-q', '-q', '-a', algorithm, '-s', `${rules}/`, '-m', `${generation}`, '-o', output]
    execFileSync('bgolly', [...options, input], { stdio: 'pipe' })
    return readFileSync(output, 'utf8')
  } finally {
    rmSync(folder, { recursive: true })
  }
}

/** The milliseconds that Golly takes from a file to a generation in one step, less those that it takes to load it. */
export function timeGolly(path: string, generation: number, algorithm: string) {
  const options = ['-q', '-q', '-a', algorithm, '-s', `${join(GOLLY_DATA, 'Rules')}/`, '-i', `${generation}`]
  const [loading, all] = [0, generation].map((end) => {
    const startedAt = performance.now()
    execFileSync('bgolly', [...options, '-m', `${end}`, path], { stdio: 'pipe' })
    return performance.now() - startedAt
  })
  return all - loading
}

/** The cells of an RLE text, without where they lie. */
export const bodyOf = (rle: string) =>
  rle
    .split('!')[0]
    .replace(/^(#|x =).*$/gm, '')
    .replace(/\s/g, '')
