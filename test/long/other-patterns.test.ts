import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { decodeText } from '../../src/formats/decode'
import { summarise } from '../../src/models'
import { runInGolly } from '../support/golly'
import { open, run } from '../support/worlds'

const corpus = join(process.env.LIFEMESH_CORPUS ?? 'none', 'patterns')
const table = existsSync(corpus) ? readFileSync(join(corpus, 'expected.tsv'), 'utf8') : ''
const rows = table
  .split('\n')
  .slice(1)
  .filter(Boolean)
  .map((row) => row.split('\t'))

describe.skipIf(rows.length === 0)("other people's files", () => {
  test.for(rows)('%s: %s', ([file, must, at0, at1, at100, rule]) => {
    const text = decodeText(readFileSync(join(corpus, file)))
    let world
    try {
      world = open(text)
    } catch (error) {
      expect(must, error.message).toBe('run-or-refuse')
      expect(error.message).toContain(rule.slice(0, 50) || /^#R (.*)/m.exec(text)[1].trim())
      return
    }
    const start = world.generation
    const populations = [0, 1, 100].map(
      (generation) => summarise(run(world, start + generation - world.generation)).population,
    )

    let expected = [at0, at1, at100].map((figure, i) => (figure === '-' ? populations[i] : Number(figure)))
    // Golly takes an indented RLE file for a drawing, and the letters of its comments for cells. So its listed figures are
    // no guide, and it is asked again without the indent.
    if (/^ +x = /m.test(text)) {
      expected = [0, 1, 100].map(
        (generation) => summarise(open(runInGolly(text.replace(/^ +/gm, ''), generation, 'QuickLife'))).population,
      )
    }
    expect(populations).toEqual(expected)
  })
})
