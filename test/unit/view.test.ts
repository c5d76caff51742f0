import { describe, expect, test } from 'vitest'
import { readPattern, writeWorld } from '../../src/formats'
import { Appearance } from '../../src/render/appearance'
import { Trail } from '../../src/render/trail'
import { preferencesFile, readPreferencesFile, usualPreferences } from '../../src/storage/preferences'
import { takePicture } from '../../src/world/picture'
import { rowsTag, scenario } from '../support/scenarios'
import { open, run } from '../support/worlds'

describe('a scenario comes before the preferences, and a choice before both', () => {
  const preferences = {
    ...usualPreferences(),
    looks: {
      fire: [
        { name: 'tree', colour: 1, shape: 'star' },
        { name: 'burning', colour: 2 },
      ],
    },
  }
  const board = {
    ...readPattern(
      scenario(
        'fire',
        `<display gridLines="false"/><colors><color state="tree" value="#000003"/></colors>${rowsTag('1')}`,
      ),
    ),
    origin: 'a:1',
  }
  const choices = { origin: 'a:1', gridLines: true, looks: [{ name: 'tree', colour: 4 }] }

  test.each([
    ['no choice', undefined, 3, false],
    ['a choice', choices, 4, true],
    ['a choice for an earlier load', { ...choices, origin: 'a:0' }, 3, false],
  ])('with %s', (_, chosen, colour, gridLines) => {
    expect(new Appearance(board, preferences, chosen)).toMatchObject({
      gridLines,
      looks: [{}, { colour, shape: 'star' }, { colour: 2 }],
    })
  })
})

test("a scenario's speed and grid lines are saved with it", () => {
  const text = scenario('life', '<display speed="MAX" gridLines="no"/>')
  expect(readPattern(writeWorld(open(text), 'xml', readPattern(text).notes)).notes).toMatchObject({
    speed: 'max',
    gridLines: false,
  })
})

describe('a file of preferences', () => {
  const file = preferencesFile({
    ...usualPreferences(),
    theme: 'contrast',
    looks: { life: [{ name: 'alive', shape: 'heart' }] },
  })

  test('reads back', () => expect(preferencesFile(readPreferencesFile(file))).toBe(file))
  test('in the form that was released opens, with defaults for what it lacks', () => {
    const released = '{"version":1,"lifemeshPreferences":{"language":"fr","speed":"max","fade":3}}'
    expect(readPreferencesFile(released)).toEqual({ ...usualPreferences(), language: 'fr', speed: 'max', fade: 3 })
  })
  test.each(['', '{}', file.slice(0, -9), file.replace('"version": 1', '"version": 2')])('%# is refused', (text) => {
    expect(() => readPreferencesFile(text)).toThrow('not a file of Lifemesh preferences')
  })
  test.each([
    ['contrast', 'pink', '"theme"'],
    ['heart', 'blob', '"looks.life.0.shape"'],
  ])('with %s changed to %s is refused by name', (value, wrong, name) => {
    expect(() => readPreferencesFile(file.replace(value, wrong))).toThrow(name)
  })
})

test('a dead cell fades over its generations, where it was, however the view moves', () => {
  const world = open('o!')
  const trail = new Trail()
  const opacities = [0, -1, 0, -2, 0].map((x) => {
    const pixels = trail.add(takePicture(world, { x, y: 0, width: 3, height: 1, block: 1 }, { looks: [] }), 3)
    run(world, 1)
    return pixels[4 * -x + 3]
  })
  expect(opacities).toEqual([0, 128, 85, 42, 0])
})
