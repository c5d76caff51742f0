// Each model against its rule, on boards small enough to check by eye, and against the figures in docs/models.md.
import { describe, expect, test } from 'vitest'
import { worldFrom } from '../../src/models'
import { figuresOf } from '../../src/world/trace'
import { example, gridTag, randomTag, rowsTag, scenario } from '../support/scenarios'
import { mean, onGrid, open, overSeeds, pack, rowsOf, run, statesOf } from '../support/worlds'

function expectWithin(value: number, least: number, most: number) {
  expect(value).toBeGreaterThanOrEqual(least)
  expect(value).toBeLessThanOrEqual(most)
}

/** Each generation's figures, from the next one on. */
const history = (world, generations: number) => Array.from({ length: generations }, () => figuresOf(run(world, 1)))

function runToRest(world) {
  for (let before; `${before}` !== `${(before = world.counts())}`;) world.step()
  return world
}

describe('fire', () => {
  test('spreads to the four sides, burns out, and regrows only on ground that was empty', () => {
    const world = open(scenario('fire', rowsTag('111/121/110'), { probCatch: 1, probGrow: 1 }))
    expect(rowsOf(run(world, 1))).toBe('121/202/121')
  })

  test.each([
    [0.3, 0.02],
    [0.5, 0.26],
    [0.55, 0.45],
    [0.7, 0.89],
    [0.9, 0.99],
  ])('at probCatch %f burns %f of a wood', (probCatch, share) => {
    const wood = scenario('fire', `${gridTag(17, 17)}<cells default="1"><cell x="8" y="8" state="2"/></cells>`, {
      probCatch,
    })
    const burnt = overSeeds(500, (seed) => runToRest(open(wood, { seed })).counts()[0] / 289)
    expectWithin(mean(burnt), share - 0.04, share + 0.04)
  })

  test('with growth and lightning keeps 38.5% of the ground wooded', () => {
    const parameters = { probCatch: 1, probGrow: 0.01, probLightning: 0.0001 }
    const world = run(open(scenario('fire', gridTag(128, 128, 'toroidal'), parameters)), 500)
    expectWithin(mean(history(world, 1000).map(([, trees]) => trees / 128 ** 2)), 0.375, 0.395)
  })
})

test.each([
  ['vonNeumann', 55, 0, 0.06],
  ['vonNeumann', 59.3, 0.35, 0.65],
  ['vonNeumann', 64, 0.97, 1],
  ['moore', 36, 0, 0.04],
  ['moore', 40.7, 0.35, 0.65],
  ['moore', 45, 0.95, 1],
])('percolation (%s) with %f percent open crosses from %f to %f of the time', (neighborhood, share, least, most) => {
  const text = scenario('percolation', gridTag(100, 100) + randomTag({ open: `${share}%` }), { neighborhood })
  const crossed = overSeeds(least > 0 && most < 1 ? 60 : 25, (seed) => {
    const world = open(text, { seed })
    const row = (y) => ({ x: 0, y, width: 100, height: 1 })
    world.forEachCell(row(0), (x) => world.put(pack([x, 0, 1, 2]), 0))
    let isWet = 0
    runToRest(world).forEachCell(row(99), (_x, _y, state) => (isWet |= +(state === 2)))
    return isWet
  })
  expectWithin(mean(crossed), least, most)
})

test.each([
  [30, 0.754],
  [40, 0.827],
  [50, 0.876],
])('segregation at %i percent comes to rest with %f of neighbours alike', (threshold, share) => {
  const text = scenario('segregation', gridTag(50, 50) + randomTag({ a: '45%', b: '45%' }), { threshold })
  const shares = overSeeds(10, (seed) => {
    const world = open(text, { seed })
    expectWithin(world.tallies()[0], 47, 53)
    const [empty, a, b, alike, discontented] = figuresOf(run(world, 60))
    expect([empty, a, b, discontented]).toEqual([250, 1125, 1125, 0])
    return alike / 100
  })
  expectWithin(mean(shares), share - 0.015, share + 0.015)
})

test('segregation counts like neighbours among the occupied cells, and someone alone is content', () => {
  const world = open(scenario('segregation', rowsTag('11200/00001'), { threshold: 50 }))
  expect(world.tallies()).toEqual([50, 25])
})

describe('Wa-Tor', () => {
  test('a shark eats, and starves on its third generation without a meal', () => {
    const world = open(scenario('wator', gridTag(2, 1) + rowsTag('21'), { sharkBreed: 1000 }))
    expect(history(world, 4).map(([, fish, sharks]) => [fish, sharks])).toEqual([
      [0, 1],
      [0, 1],
      [0, 1],
      [0, 0],
    ])
  })

  test.each([1, 2, 3])('keeps cycling, with the sharks behind the fish (seed %i)', (seed) => {
    const counts = history(run(open(example('wator/ocean'), { seed }), 200), 800)
    const [fish, sharks] = [1, 2].map((state) => counts.map((row) => row[state] / 10_000))
    expectWithin(mean(fish), 0.44, 0.475)
    expectWithin(mean(sharks), 0.085, 0.096)
    expect(Math.max(...fish.slice(-200)) - Math.min(...fish.slice(-200))).toBeGreaterThan(0.1)
    const [meanFish, meanSharks] = [mean(fish), mean(sharks)]
    const likeness = Array.from({ length: 30 }, (_, lag) =>
      mean(sharks.slice(lag).map((share, i) => (share - meanSharks) * (fish[i] - meanFish))),
    )
    expectWithin(likeness.indexOf(Math.max(...likeness)), 11, 14)
  })
})

describe('sand', () => {
  test('takes a mirror for a wall', () => {
    const heap = (edges) =>
      open(scenario('sand', gridTag(9, 9, edges) + randomTag({ sand: 20, water: 20 }), { slide: true }))
    expect(rowsOf(run(heap('mirror'), 50))).toBe(rowsOf(run(heap('finite'), 50)))
  })

  const mixed = (slide) =>
    open(scenario('sand', gridTag(30, 30) + randomTag({ sand: 200, water: 200, metal: 40 }), { slide }))
  const sandByColumn = (world) =>
    [...statesOf(world)].flatMap(([key, state]) => (state === 2 ? key.split(',')[0] : [])).sort()

  test.each([false, true])('keeps every count, and comes to rest on sand or metal (slide: %s)', (slide) => {
    const world = mixed(slide)
    expect(new Set(history(world, 600).map(String))).toEqual(new Set(['460,40,200,200']))
    const rows = rowsOf(world).split('/')
    const hanging = rows
      .slice(0, -1)
      .flatMap((row, y) => [...row].filter((state, x) => state === '2' && '03'.includes(rows[y + 1][x])))
    expect(hanging).toEqual([])
    expect(`${sandByColumn(world)}` === `${sandByColumn(mixed(slide))}`).toBe(!slide)
  })

  test.each([
    ['sand', 1],
    ['water', 1 / 3],
  ])('free %s falls %f rows a generation', (state, speed) => {
    const text = scenario('sand', `${gridTag(9, 120)}<cells><cell x="4" y="0" state="${state}"/></cells>`)
    const fallen = overSeeds(150, (seed) => run(open(text, { seed }), 60).bounds().y / 60)
    expectWithin(mean(fallen), speed * 0.9, speed * 1.05)
  })
})

test.each([
  [33, 0.11, 0.13],
  [50, 0, 0.001],
])('rock paper scissors at %i percent changes %f to %f of its cells a generation', (threshold, least, most) => {
  const body = gridTag(100, 100, 'toroidal') + randomTag({ 1: 3333, 2: 3333 })
  const world = run(open(scenario('rps', body, { threshold })), 400)
  const [before, after] = [rowsOf(world), rowsOf(run(world, 1))]
  expectWithin([...before].filter((state, i) => state !== after[i]).length / 10_000, least, most)
})

describe('ants on the standard map', () => {
  const map = `${gridTag(100, 100)}<cells><cell x="75" y="75" state="nest"/><cell x="25" y="25" state="food"/></cells>`
  const deliveries = (preset, seed) =>
    history(open(scenario('ants', map, { preset }), { seed }), 3000).map((row) => row.at(-1))

  test.each([1, 2])("MASON's deliver 8.9 a step (seed %i)", (seed) => {
    const delivered = deliveries('mason', seed)
    expectWithin(delivered.findIndex(Boolean), 250, 750)
    expectWithin((delivered[2999] - delivered[1999]) / 1000, 8.8, 9)
  })

  test("the paper's deliver thousands", () => {
    const delivered = deliveries('paper', 1)
    expectWithin(delivered.findIndex(Boolean), 150, 700)
    expectWithin(delivered[2999], 2000, 8000)
  })

  test('never stand on an obstacle, even one that is drawn over them', () => {
    const world = run(open(example('ants/garden')), 150)
    world.put(pack(...overSeeds(30, (y) => [10, y, 3, 1])), 0)
    const land = statesOf(run(world, 20))
    const underfoot = new Set()
    world.forEachWalker((x, y) => underfoot.add(land.get(`${x},${y}`)))
    expect(underfoot).toContain(undefined)
    expect(underfoot).not.toContain(1)
  })
})

describe('SugarScape', () => {
  const atStep500 = (agents: number, parameters, seeds = 10) => {
    const text = scenario('sugarscape', randomTag({ agent: agents }), parameters)
    const runs = overSeeds(seeds, (seed) => figuresOf(run(open(text, { seed }), 500)))
    const [, survivors, vision, metabolism, gini] = runs[0].map((_, i) => mean(runs.map((figures) => figures[i])))
    return { survivors, vision, metabolism, gini }
  }

  test('its two hills hold 4,365', () => {
    expect(open(scenario('sugarscape', '')).ground.sugar.reduce((sum, level) => sum + level)).toBe(4365)
  })

  test('224 of 400 survive, and they see further and eat less', () => {
    const { survivors, vision, metabolism } = atStep500(400, {})
    expectWithin(survivors, 214, 234)
    expectWithin(vision, 3.75, 4.05)
    expectWithin(metabolism, 1.72, 1.92)
  })

  test('with instant regrowth 248 survive', () => expectWithin(atStep500(400, { growBackRate: 4 }).survivors, 238, 258))

  test('with replacement wealth reaches a Gini of 0.48', () => {
    expectWithin(atStep500(250, { preset: 'replacement' }, 5).gini, 45, 51)
  })

  test('with reproduction about 440 live', () => {
    expectWithin(atStep500(400, { preset: 'reproduction' }).survivors, 400, 470)
  })

  test('45 migrants reach the north-east quarter', () => {
    const arrivals = overSeeds(10, (seed) => {
      let count = 0
      run(open(example('sugarscape/migration'), { seed }), 100).forEachCell(
        { x: 25, y: 0, width: 25, height: 25 },
        () => count++,
      )
      return count
    })
    expectWithin(mean(arrivals), 35, 55)
  })
})

describe('asynchronous Life', () => {
  const soup = (parameters, side = 100, edges = 'toroidal', type = 'async-life') =>
    open(scenario(type, gridTag(side, side, edges) + randomTag({ alive: '50%' }), parameters))
  const density = (world) => world.counts()[1] / 10_000

  test.each([
    ['picks', 0.434],
    ['passes', 0.422],
  ])('in a random order (%s) settles at a density of %f', (order, expected) => {
    expectWithin(density(run(soup({ scheme: 'random', order }), 500)), expected - 0.015, expected + 0.015)
  })

  test.each([
    [0.95, 0.015, 0.06],
    [0.8, 0.16, 0.26],
    [0.5, 0.365, 0.4],
  ])('at alpha %f has a density from %f to %f', (alpha, least, most) => {
    expectWithin(density(run(soup({ scheme: 'alpha', alpha }), 3000)), least, most)
  })

  describe.each(['finite', 'toroidal', 'mirror'])('with %s edges', (edges) => {
    const synchronous = (generations) => rowsOf(run(soup({}, 24, edges, 'life'), generations))

    test.each([{ scheme: 'local-clock' }, { scheme: 'alpha', alpha: 1 }])('%j is synchronous Life', (parameters) => {
      expect(rowsOf(run(soup(parameters, 24, edges), 50))).toBe(synchronous(50))
    })

    test("cells on drifting clocks hold synchronous Life's values after each of their advances", () => {
      const world = soup({ scheme: 'local-clock' }, 24, edges)
      const reference = soup({}, 24, edges, 'life')
      const generations = overSeeds(80, () => rowsOf(run(reference, 1)).replaceAll('/', ''))
      const advances = new Int32Array(24 * 24)
      const picks = world['random']
      let [mismatches, widestDrift] = [0, 0]
      for (let wakeUps = 0; wakeUps < 100_000; wakeUps++) {
        const cell = picks.below(advances.length)
        const clock = world['localClocks'].clocks[cell]
        world['localClocks'].wakeInTurn([cell])
        if (world['localClocks'].clocks[cell] === clock) continue
        mismatches += +(`${world['states'][cell]}` !== generations[advances[cell]++][cell])
        if (wakeUps % 100 === 0) widestDrift = Math.max(widestDrift, Math.max(...advances) - Math.min(...advances))
      }
      expect(mismatches).toBe(0)
      expect(widestDrift).toBeGreaterThan(2)
      expectWithin(advances.reduce((sum, count) => sum + count) / 100_000, 0.25, 0.31)
    })

    test('a pass over clocks that have drifted holds back the cells that must wait', () => {
      const world = run(soup({ scheme: 'local-clock', order: 'picks' }, 24, edges), 5)
      const before = world['localClocks'].clocks.slice()
      run(world.setParameters({ ...world.setup.parameters, order: 'passes' }), 1)
      const advances = world['localClocks'].clocks.map((clock, cell) => (clock + 3 - before[cell]) % 3)
      expect(new Set(advances)).toEqual(new Set([0, 1]))
    })

    test('actors with nothing in flight know the truth', () => {
      const world = run(soup({ rule: 'B3/S012345678' }, 24, edges), 300)
      const { heard, awaited } = world['actors']
      expect(awaited.some(Boolean)).toBe(false)
      expect([...heard]).toEqual([...heard].map((_, cell) => world['colony'].ringOf(cell)))
    })
  })

  test.each(['actors', 'local-clock'])('%s go on as they would from new when the edges change', (scheme) => {
    for (const [from, to] of [
      ['finite', 'toroidal'],
      ['toroidal', 'mirror'],
      ['mirror', 'finite'],
    ]) {
      const before = run(soup({ scheme, order: 'picks' }, 30, from), 40)
      const moved = onGrid(before, { ...before.setup.grid, edges: to })
      const fresh = worldFrom({ setup: moved.setup, generation: 40, cells: before.cells() }, 0)
      for (const world of [moved, fresh]) world.reseed(1)
      expect(rowsOf(run(moved, 30))).toBe(rowsOf(run(fresh, 30)))
    }
  })

  test('a save with a clock that no cell can have is refused', () => {
    const world = soup({ scheme: 'local-clock' }, 8)
    world['localClocks'].clocks[5] = 3
    expect(() => world.load(world.save())).toThrow(/damaged/)
  })

  test('actors take edits without reacting until they run, and a still life stays', () => {
    const world = open(scenario('async-life', gridTag(6, 4)))
    // Three cells of the block would give birth to the fourth, and one alone would die.
    for (const [x, y] of [
      [1, 1],
      [2, 1],
      [1, 2],
      [2, 2],
      [5, 0],
    ])
      world.put(pack([x, y]), 0)
    expect(rowsOf(world)).toBe('000001/011000/011000/000000')
    expect(rowsOf(run(world, 10))).toBe('000000/011000/011000/000000')
  })

  test('a soup of actors stays active, with its messages bounded', () => {
    const world = soup({}, 40)
    // Only the plain path keeps its count. The kernel is tested against it.
    world['actors']['cellsBeforeKernel'] = Infinity
    run(world, 200)
    expect(rowsOf(world)).not.toBe(rowsOf(run(world, 1)))
    expectWithin(world['actors']['inFlightCount'], 1, 8 * 40 * 40)
  })
})
