// The actors' SIMD kernel against its twin. A hash covers the colours, the messages and the generator.
import fc from 'fast-check'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { EDGE_CHANNELS, MINDS } from '../../src/models/async-life/actors/layout'
import { BOUNDED_EDGES } from '../../src/world/grid'
import { LIMITS } from '../../src/world/limits'
import { gridTag, randomTag, scenario } from '../support/scenarios'
import { open, pack, run } from '../support/worlds'

const soup = (width: number, height: number, edges = 'toroidal') =>
  open(scenario('async-life', gridTag(width, height, edges) + randomTag({ alive: '50%' })))

/** The same soup on the twin, and on the kernel after it has stepped so many cells. */
function pair(width: number, height: number, edges?: string, cellsBeforeKernel = 0) {
  return [Infinity, cellsBeforeKernel].map((cells) => {
    const world = soup(width, height, edges)
    world['actors']['cellsBeforeKernel'] = cells
    return world
  })
}

const usesKernel = (world) => world['actors']['kernel'] !== undefined
const expectOneOfEach = (worlds) => expect(worlds.map(usesKernel)).toEqual([false, true])

function expectAgreement(worlds, steps: number) {
  const [plain, fast] = worlds.map((world) => run(world, steps).hash())
  expect(fast).toBe(plain)
}

describe('the kernel has the hashes of its twin', () => {
  const counts = (most: number) => fc.subarray([...'012345678'].slice(0, most + 1)).map((digits) => digits.join(''))
  const ruleOf = (most: number, suffix: string) =>
    fc.tuple(counts(most), counts(most)).map(([birth, survival]) => `B${birth}/S${survival}${suffix}`)
  const rule = fc.oneof(fc.constantFrom('B3/S23', 'B2a3/S23-k'), ruleOf(8, ''), ruleOf(4, 'V'), ruleOf(6, 'H'))
  const side = fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 5, max: 30 }))
  const stroke = fc.record({
    x: fc.nat(30),
    y: fc.nat(30),
    length: fc.integer({ min: 1, max: 9 }),
    colour: fc.nat(0xffffff),
  })
  const round = fc.record({ rule, strokes: fc.array(stroke, { minLength: 3 }), steps: fc.integer({ min: 1, max: 6 }) })

  test.each(BOUNDED_EDGES)('with %s edges, in any rule, between edits', (edges) => {
    const rounds = fc.array(round, { minLength: 3, maxLength: 5 })
    const property = fc.property(side, side, fc.nat(2), rounds, (width, height, plainSteps, rounds) => {
      const worlds = pair(width, height, edges, plainSteps * width * height)
      for (const { rule, strokes, steps } of rounds) {
        for (const world of worlds) {
          world.setParameters({ ...world.setup.parameters, rule })
          for (const { x, y, length, colour } of strokes)
            world.put(pack([x % width, y % height, length, +(colour % 4 > 0)]), colour)
        }
        expectAgreement(worlds, steps)
      }
      expectOneOfEach(worlds)
    })
    fc.assert(property, { seed: 1, numRuns: 60 })
  })

  test('along the longest edges', () => {
    for (const worlds of [pair(LIMITS.gridSide, 3), pair(3, LIMITS.gridSide)]) {
      expectAgreement(worlds, 3)
      expectOneOfEach(worlds)
    }
    expect(MINDS - EDGE_CHANNELS).toBeGreaterThanOrEqual(4 * LIMITS.gridSide * 32)
  })

  test('when a float rounds a pick up', () => {
    const [width, height, drawn] = [500, 600, 4192575233]
    const inFlight = 8 * width * height - 1
    expect(Math.floor(drawn * 2 ** -32 * inFlight)).toBe(Number((BigInt(drawn) * BigInt(inFlight)) >> 32n) + 1)

    const worlds = pair(width, height)
    for (const world of worlds) {
      // Every channel is in flight but one, whose sender stays as it is.
      world.put(pack([0, 0, 3, 0], [0, 1, 3, 0], [0, 2, 3, 0]), 0)
      world['actors'].awaited.fill(0xff)[1] = 0b1110_1111
      world['random'].load(Int32Array.of(drawn, 0, 1, 0))
    }
    expectAgreement(worlds, 1)
    expectOneOfEach(worlds)
  })
})

describe('a WebAssembly memory', () => {
  afterEach(() => vi.restoreAllMocks())

  test('is taken only once there is work for it', () => {
    expect([run(soup(20, 20), 10), run(soup(20, 20), 200), run(soup(256, 256), 1)].map(usesKernel)).toEqual([
      false,
      true,
      true,
    ])
  })

  test('is asked for once, and done without if it is refused', () => {
    const expected = run(soup(96, 64), 30).hash()
    const refused = vi.spyOn(WebAssembly, 'Memory').mockImplementation(function () {
      throw new RangeError('No memory')
    })
    expect(run(soup(96, 64), 30).hash()).toBe(expected)
    expect(refused).toHaveBeenCalledOnce()
  })
})
