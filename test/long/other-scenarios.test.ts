import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readPattern } from '../../src/formats'
import { Problem, problemMessage } from '../../src/world/problem'
import { open } from '../support/worlds'

const lenient = { lenient: true }
const remarksOf = (text: string) => readPattern(text, lenient).remarks.map(problemMessage).join('\n')
const corpus = join(process.env.LIFEMESH_CORPUS ?? 'none', 'xml')

test.skipIf(!existsSync(corpus))(
  "at least 13 of other teams' files open with their model, size and counts, and the rest are refused",
  () => {
    const rows = readFileSync(join(corpus, 'expected.tsv'), 'utf8').trim().split('\n').slice(1)
    const opened = rows.filter((row) => {
      const [name, model, width, height, , tokens] = row.split('\t')
      const text = readFileSync(join(corpus, name), 'utf8')
      let world
      try {
        world = open(text, lenient)
      } catch (error) {
        expect(error).toBeInstanceOf(Problem)
        return false
      }
      expect(world.setup, name).toMatchObject({ model, grid: { width: Number(width), height: Number(height) } })
      const listed = tokens.split('; ').map((token) => Number(token.split('=')[1]))
      const rest = width * height - listed.reduce((sum, count) => sum + count)
      expect(world.counts().filter(Boolean).sort(), name).toEqual([...listed, rest].filter(Boolean).sort())
      expect(remarksOf(text)).toContain(`read as ${model}`)
      return true
    })
    expect(opened.length).toBeGreaterThanOrEqual(13)
  },
)
