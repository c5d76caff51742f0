import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readPattern, writeWorld } from '../../src/formats'
import { emptyWorld, FIRST_SETUP, loadWorld, modelOf, saveWorld, setupFor, worldFrom } from '../../src/models'
import { formatRule, parseRule } from '../../src/models/life/rule'
import { applyChange } from '../../src/worker/apply'
import { CellsWriter, moveCells } from '../../src/world/cells'
import { fromHex, meanColour, toHex } from '../../src/world/colour'
import { takePicture } from '../../src/world/picture'
import { Random } from '../../src/world/random'
import { colonyFromCsv, runNaively, type Colony } from '../support/naive-life'

const life = modelOf(FIRST_SETUP)
const open = (text: string) => worldFrom(readPattern(text), 0)
const colonyOf = (world) => colonyFromCsv(writeWorld(world, 'csv'))

function run(world, generations: number) {
  for (let i = 0; i < generations; i++) world.step()
  return world
}

/** Writes a random patch, with its dead cells, into both a world and the reference. */
function scribble(world, colony: Colony, { x, y, side, seed, colours }) {
  const random = new Random(seed)
  const cells = new CellsWriter()
  for (let j = y; j < y + side; j++) {
    for (let i = x; i < x + side; i++) {
      const [state, colour] = [random.below(2), colours[random.below(colours.length)]]
      cells.add(i, j, 1, state, colour)
      if (state) colony.set(`${i},${j}`, toHex(colour))
      else colony.delete(`${i},${j}`)
    }
  }
  world.put(cells.finish(), 0)
}

const patch = fc.record({
  // Around the corner of four tiles.
  x: fc.integer({ min: -40, max: 30 }),
  y: fc.integer({ min: -12, max: 4 }),
  side: fc.integer({ min: 1, max: 12 }),
  seed: fc.nat(),
  colours: fc.array(fc.nat(0xffffff), { minLength: 1, maxLength: 3 }),
})
const anyRule = fc.record({
  birth: fc.subarray([1, 2, 3, 4, 5, 6, 7, 8]),
  survival: fc.subarray([0, 1, 2, 3, 4, 5, 6, 7, 8]),
})

describe('against the naive reference, in cells and colours', () => {
  const agree = (rule, mostGenerations: number, numRuns: number) => {
    const rounds = fc.array(fc.record({ patch, rule, generations: fc.nat(mostGenerations) }), {
      minLength: 1,
      maxLength: 4,
    })
    const property = fc.property(rounds, (rounds) => {
      const world = emptyWorld(FIRST_SETUP)
      let colony: Colony = new Map()
      for (const { patch, rule, generations } of rounds) {
        const spelt = `B${rule.birth.join('')}/S${rule.survival.join('')}`
        if (spelt !== world.setup.parameters.rule) world.setParameters({ rule: spelt })
        scribble(world, colony, patch)
        colony = runNaively(colony, generations, rule.birth, rule.survival)
        expect(colonyOf(run(world, generations))).toEqual(colony)
        expect(world.counts()[1]).toBe(colony.size)
      }
    })
    fc.assert(property, { seed: 1, numRuns })
  }

  test('any rule, changed between edits', () => agree(anyRule, 8, 150))
  test('Life, long enough for tiles to sleep and be freed between edits', () =>
    agree(fc.constant({ birth: [3], survival: [2, 3] }), 200, 60))

  test('a blinker of three colours keeps blending', () => {
    const colony: Colony = new Map([
      ['31,0', '#ff0000'],
      ['32,0', '#00ff00'],
      ['33,0', '#0000ff'],
    ])
    const world = open(`x,y,colour\n${[...colony].join('\n')}`)
    for (let i = 1; i < 40; i++) expect(colonyOf(run(world, 1))).toEqual(runNaively(colony, i))
  })
})

test.each([
  ['R-pentomino', 'b2o$2o$bo!', 1103, 116],
  ['acorn', 'bo$3bo$2o2b3o!', 5206, 633],
])('the %s settles at its known population', (_, rle, generations, population) => {
  expect(run(open(rle), generations).counts()[1]).toBe(population)
})

test('a mean is rounded half up, and is mid grey of no colours', () => {
  expect(toHex(meanColour(1, 255, 510, 2))).toBe('#0180ff')
  expect(toHex(meanColour(1, 2, 764, 3))).toBe('#0001ff')
  expect(toHex(meanColour(0, 0, 0, 0))).toBe('#808080')
})

test("a glider's memory does not grow as it flies", () => {
  const world = open('bo$2bo$3o!')
  expect(run(world, 100_000).memoryBytes()).toBeLessThan(20_000)
  expect(world.bounds()).toEqual({ x: 25_000, y: 25_000, width: 3, height: 3 })
})

test.each([-1, 1])('nothing is born past the limit on coordinates (side %i)', (sign) => {
  const edge = sign * 2 ** 30
  const world = open(`x = 1, y = 1, rule = B1/S012345678\n!`)
  world.put(moveCells(readPattern('o!').cells, edge, edge), 0)
  const corner = Math.min(edge, edge - sign)
  expect(run(world, 1).bounds()).toEqual({ x: corner, y: corner, width: 2, height: 2 })
  expect(loadWorld(saveWorld(run(world, 70)), world.hash()).hash()).toBe(world.hash())
})

test('saving and loading mid-run changes nothing', () => {
  const property = fc.property(patch, fc.nat(100), (patch, generations) => {
    const world = emptyWorld(FIRST_SETUP)
    scribble(world, new Map(), patch)
    const loaded = loadWorld(saveWorld(run(world, generations)), world.hash())
    expect(run(loaded, 50).hash()).toBe(run(world, 50).hash())
  })
  fc.assert(property, { seed: 1 })
})

test('a hash covers position, colour, rule and generation', () => {
  const hashes = [
    'x,y,colour\n0,1,#000000',
    'x,y,colour\n1,0,#000000',
    'x,y,colour\n0,1,#000001',
    'x = 1, y = 2, rule = B36/S23\n$o!',
    '#CXRLE Gen=1\n$o!',
    'x = 0, y = 0\n!',
  ].map((text) => open(text).hash())
  expect(new Set(hashes).size).toBe(hashes.length)
  expect(open('$o!').hash()).toBe(hashes[0])
})

// Stored rooms depend on these. If one fails, the change needs a new revision; the figures must not be edited.
test('revision 1, its generator and its hash are as released', () => {
  const random = new Random(1)
  expect([random.uint32(), random.uint32(), random.below(1000)]).toMatchInlineSnapshot(`
    [
      1746175810,
      3459271911,
      384,
    ]
  `)
  const world = emptyWorld(setupFor(life))
  for (const [seed, colour] of ['#ff8800', '#0044cc'].entries()) {
    const region = { x: seed * 20 - 30, y: -20, width: 40, height: 40 }
    applyChange(world, { kind: 'fill', model: 'life', region, percent: 40, seed, colour: fromHex(colour) })
  }
  expect([world.hash(), run(world, 500).hash()]).toMatchInlineSnapshot(`
    [
      "82cba94b5a6dc8d5",
      "ea7aab5a001e66d1",
    ]
  `)
})

test('a picture has a pixel for each block of the viewport', () => {
  const world = open('x,y,colour\n-4,-4,#ff8800\n3,-1,#0000ff\n4,0,#ffffff\n-5,0,#ffffff')
  const { pixels, population } = takePicture(world, { x: -4, y: -4, width: 8, height: 8, block: 4 }, { looks: [] })
  expect([...pixels]).toEqual([255, 136, 0, 255, 0, 0, 255, 255, ...Array(8).fill(0)])
  expect(population).toBe(4)
})

describe('rules', () => {
  test.each([
    ['B3/S23', 'b3/s23', 'b3s23', 'S23/B3', '23/3', ' B3 / S32 ', 'Life'],
    ['B2/S', '/2', 'b2s', 'S/B2', 'B2'],
    ['B/S012', '012/'],
    ['345/2/4', 'B2/S345/C4', 'b2/s345/4', 'g4b2s345', 'StarWars'],
    ['B2/S23', '23/2/2'],
    ['B2/S013V', 'b2s013v', '013/2v'],
    ['B2-a/S12', 'B2ceikn/S1ce2', '12/2-A'],
    ['B3/S23-a4ei6', 'B3_S23-a4ie6'],
  ])('%s in its other spellings', (canonical, ...others) => {
    for (const spelling of others) expect(formatRule(parseRule(spelling))).toBe(canonical)
  })

  test.each([
    '',
    'B9/S23',
    '23',
    '23/3/1',
    '23/3/257',
    'B3/S25V',
    'B7/SH',
    'B2z/S',
    'B2a/SH',
    'B2-/S',
    'B0c/S',
    'tlife',
  ])('%j is refused by name', (rule) => {
    expect(() => parseRule(rule)).toThrow(`"${rule}"`)
  })
})

describe('the stamps are what their names say', () => {
  const shape = (world) => writeWorld(world, 'rle').replace(/^#.*\n/, '')
  const stamp = (id: string) => open(life.stamps.find((stamp) => stamp.id === id).rle)
  const PERIODS = {
    block: 1, beehive: 1, loaf: 1, boat: 1, eater: 1,
    blinker: 2, toad: 2, beacon: 2, pulsar: 3, figureEight: 8, pentadecathlon: 15,
    glider: 4, lightweightSpaceship: 4, middleweightSpaceship: 4, heavyweightSpaceship: 4,
  } // prettier-ignore

  test.each(life.stamps.filter(({ id }) => id in PERIODS))('$id', ({ id, group }) => {
    const [start, world] = [stamp(id), stamp(id)]
    do world.step()
    while (shape(world) !== shape(start) && world.generation < 20)
    expect(world.generation).toBe(PERIODS[id])
    expect(world.bounds().x !== 0).toBe(group === 'spaceships')
  })

  test.each([
    ['rPentomino', 1103, 116],
    ['acorn', 5206, 633],
    ['piHeptomino', 173, 55],
    ['diehard', 129, 2],
    ['diehard', 130, 0],
    ['gosperGun', 300, 36 + 10 * 5],
  ])('%s at generation %i', (id, generations, population) => {
    expect(run(stamp(id), generations).counts()[1]).toBe(population)
  })

  test('the switch engine keeps growing', () => {
    const world = run(stamp('switchEngine'), 3000)
    const [, before] = world.counts()
    expect(run(world, 288 * 10).counts()[1] - before).toBe(320)
  })
})
