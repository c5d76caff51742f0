// Trees against tiles, which `long/kernels.test.ts` compares with a naive reference.
import fc from 'fast-check'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { readPattern, writeWorld } from '../../src/formats'
import {
  emptyWorld,
  FIRST_SETUP,
  loadWorld,
  modelOf,
  outlookOf,
  patternOf,
  pictureOf,
  saveWorld,
  setupFor,
} from '../../src/models'
import { statesOf as looksOf, summarise, takeSteps, asVast, withShortCut, worldFrom } from '../../src/models'
import { TreeWorld } from '../../src/models/hashlife/hashlife'
import { makerFor } from '../../src/models/makers'
import { BUILT_IN_TABLES } from '../../src/models/table/built-in'
import { applyChange } from '../../src/worker/apply'
import { measureCells, moveCells, recolourCells } from '../../src/world/cells'
import { randomCells } from '../../src/world/random-cells'
import { TURNS } from '../../src/world/turn'
import { fieldOfBlocks, GLIDER, GUN } from '../support/patterns'
import { lifeRule } from '../support/rules'
import { example } from '../support/scenarios'
import { inEightColours, soupRle } from '../support/soup'
import { open, pack, run, statesOf } from '../support/worlds'

const GREY = 0x808080
const NEVER = () => false

const life = (rule: string) => setupFor(modelOf(FIRST_SETUP), { rule })
const table = (rule: string) => setupFor(modelOf({ model: 'table' }), { rule })
const vast = (world) => world.movedOnto(asVast(world.setup), { place: (x, y) => ({ x, y }) })
const jump = (world, steps: number) => (expect(takeSteps(world, steps, NEVER)).toBe(steps), world)
const plain = (world) => recolourCells(world.cells()).join()

const anySetup = fc.oneof(
  fc.constant(FIRST_SETUP),
  lifeRule(fc.constantFrom(2, 2, 3, 200)).map(life),
  fc.constantFrom(...BUILT_IN_TABLES.map(({ name }) => table(name))),
)
const place = fc.integer({ min: -40, max: 40 })
const side = fc.integer({ min: 1, max: 36 })
const region = fc.record({ x: place, y: place, width: side, height: side })
const soupIn = (setup, region, seed: number) =>
  randomCells({ region, percent: 40, seed, states: [1, 1, ...[...looksOf(setup).keys()].slice(1, 9)] })

describe('a tree has the cells of tiles', () => {
  /** In memory so small that it is collected many times, and with each kernel and a change from one to the other. */
  const options = fc.record({
    mostNodes: fc.constantFrom(512, 2048, 2 ** 20),
    workBeforeSimd: fc.constantFrom(0, 0, 300, Infinity),
  })

  function agree(setup, mostSteps: number, numRuns: number) {
    let collections = 0
    const jumps = fc.array(fc.integer({ min: 1, max: mostSteps }), { minLength: 1, maxLength: 4 })
    const property = fc.property(setup, options, region, fc.nat(), jumps, (setup, options, region, seed, jumps) => {
      const tiles = emptyWorld(setup)
      const tree = new TreeWorld(setup, 0, makerFor(setup).localRule(setup), emptyWorld, options).become(GREY)
      for (const world of [tiles, tree]) world.put(soupIn(setup, region, seed), GREY)
      for (const steps of jumps) {
        expect(summarise(jump(tree, steps))).toEqual(summarise(run(tiles, steps)))
        expect(tree.save().join()).toBe(tiles.save().join())
      }
      if (options.workBeforeSimd === 0) expect(tree.tree.nodes.isInSimd).toBe(true)
      collections += tree.tree.nodes.collections
    })
    fc.assert(property, { seed: 1, numRuns })
    return collections
  }

  test('in any rule, at any step size and memory limit', () => expect(agree(anySetup, 20, 40)).toBeGreaterThan(10))
  test('in long jumps', () =>
    void agree(fc.constantFrom(FIRST_SETUP, life('B36/S23'), life('23/3/3'), table('WireWorld')), 200, 10))

  test('when a jump is put off for a shorter one', () => {
    const [tree, tiles] = [vast(open(soupRle(128, 1))), open(soupRle(128, 1))]
    for (let most = 300; most > 0; most -= 7) takeSteps(tree, most, () => true)
    expect(plain(tree)).toBe(plain(run(tiles, tree.generation)))
  })

  afterEach(() => vi.restoreAllMocks())
  test('when a WebAssembly memory cannot grow', () => {
    const denied = vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(() => {
      throw new RangeError('No memory')
    })
    const tree = jump(vast(open(soupRle(64, 1))), 400)
    expect(denied).toHaveBeenCalled()
    expect(plain(tree)).toBe(plain(run(open(soupRle(64, 1)), 400)))
  })
})

describe('a vast board', () => {
  const turn = fc.constantFrom(...TURNS)
  const change = fc.oneof(
    fc.record({ kind: fc.constant('draw'), region, seed: fc.nat(), mode: fc.constantFrom('or', 'copy', 'xor', 'and') }),
    fc.record({ kind: fc.constant('wipe'), region, outside: fc.boolean() }),
    fc.record({
      kind: fc.constant('move'),
      region,
      to: fc.record({ x: place, y: place }),
      turn: fc.option(turn, { nil: undefined }),
    }),
    fc.record({ kind: fc.constant('turn'), turn }),
  )

  test('is edited as tiles are, and its hash and files follow from its cells alone', () => {
    const setups = fc.constantFrom(FIRST_SETUP, life('345/2/4'), table('WireWorld'))
    const property = fc.property(
      setups,
      fc.array(change, { minLength: 3, maxLength: 6 }),
      region,
      (setup, changes, seen) => {
        let worlds = [emptyWorld(setup), vast(emptyWorld(setup))]
        for (const world of worlds) world.put(soupIn(setup, { x: -30, y: -30, width: 50, height: 60 }, 1), GREY)
        for (const { seed, mode, ...change } of changes) {
          const paste = mode && mode !== 'or' ? { mode, frame: change.region } : undefined
          const cells = mode && soupIn(setup, change.region, seed)
          worlds = worlds.map((world) => applyChange(world, { ...change, cells, paste, colour: GREY }))
          expect(plain(worlds[1])).toBe(plain(worlds[0]))
        }
        const [tiles, tree] = worlds
        expect(statesOf(tree, seen)).toEqual(statesOf(tiles, seen))
        expect(measureCells(tree.cellsIn(seen))).toEqual(measureCells(tiles.cellsIn(seen)))
        expect([tree.counts(), tree.bounds()]).toEqual([tiles.counts(), tiles.bounds()])
        expect(plain(loadWorld(saveWorld(tree), vast(tiles).hash()))).toBe(plain(tiles))
        expect(plain(open(writeWorld(tree, 'mc')))).toBe(plain(tiles))
      },
    )
    fc.assert(property, { seed: 1, numRuns: 25 })
  })

  test('keeps the hash and the bytes that rooms have stored', () => {
    const worlds = [open(GLIDER), open('x = 3, y = 1, rule = WireWorld\nABC!')].map(vast)
    expect(worlds.map((world) => [world.hash(), Buffer.from(world.save()).toString('hex')])).toMatchInlineSnapshot(`
      [
        [
          "26afa4cadb55ec49",
          "0400000000000000000000000000000002000404070000000000000000000000000000000500010002",
        ],
        [
          "32c7d452bad1a520",
          "0400000000000000000000000000000007010102030500010000",
        ],
      ]
    `)
  })

  test('has a hash that tells any two nearby boards apart', () => {
    const cells = [-17, -16, -1, 0, 1, 15, 16, 2 ** 40].flatMap((x, _, all) => all.map((y) => pack([x, y])))
    const hashes = cells.map((cells) =>
      worldFrom({ setup: vast(open(GLIDER)).setup, generation: 0, cells }, GREY).hash(),
    )
    expect(new Set(hashes).size).toBe(cells.length)
  })

  test('refuses saved bytes that are cut short or changed', () => {
    const world = jump(vast(open(GUN)), 1000)
    const [bytes, hash] = [saveWorld(world), world.hash()]
    const start = Buffer.from(bytes).indexOf(world.save())
    for (let at = start; at < bytes.length; at += 7) {
      expect(() => loadWorld(bytes.with(at, bytes[at] ^ 2), hash)).toThrow()
      expect(() => makerFor(world.setup).load(world.setup, 0, world.save().subarray(0, -1))).toThrow()
    }
  })

  test('takes a gun to generation 2^50, and can be edited, drawn and read there', () => {
    // A gun makes a glider of five cells every 30 generations.
    const far = 2 ** 50 - ((2 ** 50 - 1200) % 60)
    const world = jump(vast(open(GUN)), far)
    const population = summarise(run(open(GUN), 1200)).population + (far - 1200) / 6
    expect(summarise(world)).toMatchObject({ generation: far, population, vast: true })
    expect(() => world.cells()).toThrow('limit of 16,000,000 live cells')

    const { x, y, width, height } = world.bounds()
    const tip = { x: x + width - 3, y: y + height - 3, width: 3, height: 3 }
    expect(measureCells(world.cellsIn(tip))).toMatchObject({ count: 5, bounds: tip })
    const picture = pictureOf(world, { x: 0, y: 0, width: 2 ** 48, height: 2 ** 48, block: 2 ** 42 }, { looks: [] })
    expect(Array.from({ length: 64 }, (_, i) => picture.looks[65 * i])).toEqual(Array(64).fill(1))
    expect(picture.looks[63]).toBe(0)

    const [hash, all] = [world.hash(), world.bounds()]
    const away = { x: -(2 ** 49) - 12_345, y: 6789 }
    world.moveRegion({ region: all, to: away, turn: 'rotateLeft' })
    expect(world.bounds()).toEqual({ ...away, width: height, height: width })
    world.moveRegion({ region: world.bounds(), to: all, turn: 'rotateRight' })
    expect(world.hash()).toBe(hash)
    expect(open(writeWorld(world, 'mc')).hash()).toBe(hash)
    world.wipe(tip)
    expect(summarise(world).population).toBe(population - 5)
  })

  test('opens without being expanded, and counts exactly past 2^53', () => {
    const text = fieldOfBlocks(45)
    const world = open(text)
    world.put(pack([1, 2, 1, 0]), GREY)
    expect(JSON.parse(writeWorld(world, 'json')).population).toBe(`${4n ** 46n - 1n}`)
    expect(summarise(jump(world, 2 ** 40)).counts.alive).toBe(`${4n ** 46n}`)
    expect(() => readPattern(text, { listsCells: true })).toThrow('limit of 16,000,000 live cells')
  })

  test('is what a pattern beyond the reach of tiles opens as', () => {
    const world = open(`#CXRLE Pos=${2 ** 49},-5\nx = 3, y = 3, rule = B3/S23\n${GLIDER}`)
    expect(summarise(jump(world, 4))).toMatchObject({ vast: true, bounds: { x: 2 ** 49 + 1, y: -4 } })
    expect(open(writeWorld(world, 'rle')).hash()).toBe(world.hash())
    expect(measureCells(moveCells(pack([1, 2]), 2 ** 45, -1)).bounds).toMatchObject({ x: 2 ** 45 + 1, y: 1 })
  })

  test.each([0, 1, -(2 ** 40)])('whose corner is at %i comes back from RLE, however wide or tall', (at) => {
    for (const far of [
      [at + 2 ** 40, at],
      [at, at + 2 ** 40],
    ]) {
      const world = vast(open('x = 0, y = 0\n!'))
      world.put(pack([at, at], far), GREY)
      const text = writeWorld(world, 'rle')
      for (const rle of [text, text.replace(', rule = B3/S23', '')]) expect(open(rle).hash()).toBe(world.hash())
    }
  })

  test('changes its rule, and goes onto a grid', () => {
    const grid = { x: 2, y: 2, width: 9, height: 9, edges: 'toroidal' }
    const tiles = run(open(soupRle(20, 1), { parameters: { rule: '345/2/4' } }), 3)
    const [expected, actual] = [tiles, vast(tiles)].map((world) =>
      applyChange(jump(world.setParameters({ rule: 'B3/S23' }), 5), { kind: 'resize', grid }),
    )
    expect(actual.hash()).toBe(expected.hash())
  })
})

describe('the short cut', () => {
  test.each([
    ['a gun', GUN, 20_000],
    ['acorn', 'bo$3bo$2o2b3o!', 50_000],
    ["Langton's loops", example('table/langton'), 3000],
  ])('is taken by %s, with the hash of tiles, also after an edit in another colour', (_, text, steps) => {
    const [fast, direct] = [jump(withShortCut(open(text)), steps), run(open(text), steps)]
    expect([fast.isJumping, fast.hash()]).toEqual([true, direct.hash()])
    for (const world of [fast, direct]) world.put(pack([-50, -50, 3]), 0xff0000)
    expect(jump(fast, 101).hash()).toBe(run(direct, 101).hash())
  })

  test('saves a large world as its tree, and goes on from that with the same hash', () => {
    const world = jump(withShortCut(open(GUN)), 2 ** 20)
    const bytes = saveWorld(world)
    expect(bytes.length).toBeLessThan(world.save().length / 20)
    const [loaded, tiles] = [loadWorld(bytes, world.hash()), worldFrom(patternOf(world), GREY)]
    expect([loaded.setup, jump(loaded, 3).hash()]).toEqual([FIRST_SETUP, run(tiles, 3).hash()])
  })

  test('is not taken with several colours', () => {
    const pattern = readPattern(GUN)
    const world = () => worldFrom({ ...pattern, cells: inEightColours(pattern.cells, 1) }, GREY)
    const fast = withShortCut(world())
    fast.put(pack([-9, -9, 2], [-9, -8, 2]), 0xff0000)
    const direct = worldFrom({ ...pattern, cells: fast.cells() }, GREY)
    expect([jump(fast, 8000).isJumping, fast.hash()]).toEqual([false, run(direct, 8000).hash()])
  })

  test('takes a chaotic soup through few generations, and leaves it on tiles', () => {
    const world = withShortCut(open(soupRle(24, 1), { parameters: { rule: 'B34/S34' } }))
    let jumped = 0
    while (world.generation < 3000) jumped += takeSteps(world, 3000 - world.generation, () => true) * +world.isJumping
    expect(summarise(world).population).toBeGreaterThan(10_000)
    expect([jumped < 1000, world.isJumping]).toEqual([true, false])
  })

  test('stops at the limit on coordinates as tiles do', () => {
    const text = `#CXRLE Pos=${2 ** 30 - 2000},0\nx = 3, y = 3\n${GLIDER}`
    expect(jump(withShortCut(open(text), { insists: true }), 9000).hash()).toBe(run(open(text), 9000).hash())
  })

  test.each([
    ['gun', 2 ** 20, 'fine', GUN],
    ['gun', 2 ** 30, 'needsVast', GUN],
    ['glider', 2 ** 31, 'fine', GLIDER],
    ['glider', 2 ** 33, 'needsVast', GLIDER],
  ])('foresees of a %s in %i generations: %s', (_, steps, outlook, text) =>
    expect(outlookOf(open(text), steps, NEVER)).toBe(outlook),
  )

  test('foresees that colours would make a long wait', () => {
    const world = open(GUN)
    world.put(pack([-9, -9, 2], [-9, -8, 2]), 0xff0000)
    expect([1000, 2 ** 20].map((steps) => outlookOf(world, steps, NEVER))).toEqual(['fine', 'fasterVast'])
  })
})
