import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { modelNames } from '../../src/models'
import { LANGUAGES } from '../../src/ui/messages'

const ASSETS = new URL('../../dist/site/assets/', import.meta.url)
const scripts = readdirSync(ASSETS).filter((name) => name.endsWith('.js'))

test("the site has each model's worlds once, for the Worker, and no copy for the page", () => {
  expect(scripts.filter((name) => name.startsWith('world-'))).toHaveLength(modelNames().length)
})

test.each(['es', 'fr'])("the models' words in %s come in that language's one script", async (code) => {
  const { models } = await LANGUAGES[code].load()
  for (const { steps } of Object.values(models)) {
    // The build may escape a space that does not break.
    const part = steps.split('\u00a0').sort((a, b) => b.length - a.length)[0]
    const holders = scripts.filter((name) => readFileSync(new URL(name, ASSETS), 'utf8').includes(part))
    expect(holders).toEqual([expect.stringMatching(`^${code}-`)])
  }
})
