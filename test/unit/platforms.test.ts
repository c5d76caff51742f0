import { readFileSync } from 'node:fs'
import { subset } from 'semver'
import { expect, onTestFinished, test } from 'vitest'
import OLDEST_BROWSERS from '../../build/oldest-browsers.json'
import { readConfig } from '../../src/net/site-config'

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8')

test('the README names the oldest browsers', () => {
  const { chrome, firefox, safari } = OLDEST_BROWSERS
  expect(read('README.md')).toContain(`Chrome and Edge ${chrome}, Firefox ${firefox} and Safari ${safari}`)
})

test("a site's config is read where URL.canParse is missing", () => {
  const { canParse } = URL
  URL.canParse = undefined
  onTestFinished(() => void (URL.canParse = canParse))
  expect(readConfig(read('src/ui/public/config.json')).signalling).toBe('signalling')
})

test('every Node that the package admits is one that its direct dependencies admit', () => {
  const { packages } = JSON.parse(read('package-lock.json'))
  const { engines, dependencies, devDependencies } = JSON.parse(read('package.json'))
  const refusing = Object.keys({ ...dependencies, ...devDependencies, rolldown: '' }).filter(
    (name) => !subset(engines.node, packages[`node_modules/${name}`].engines?.node ?? '*'),
  )
  expect(refusing).toEqual([])
})
