import { GifReader } from 'omggif'
import { describe, expect, test } from 'vitest'
import { readPattern, writeWorld } from '../../src/formats'
import { encodeGif } from '../../src/formats/gif'
import { pictureOf } from '../../src/models'
import { advanced, census, evolved, filmOf, foresee } from '../../src/models/bench/studies'
import { LIBRARY } from '../../src/models/life/library'
import { LIBRARY_CODES } from '../../src/models/life/library-codes'
import { symmetryOf } from '../../src/render/symmetry'
import { Envelope } from '../../src/worker/envelope'
import { measureCells, moveCells } from '../../src/world/cells'
import { coloursOf, paintShot, sizeOf } from '../../src/world/film'
import { bodyOf } from '../support/golly'
import { example } from '../support/scenarios'
import { open, pack, run, statesOf } from '../support/worlds'

const GLIDER = 'bo$2bo$3o!'
const EMPTY = 'x = 0, y = 0\n!'
const AROUND_GLIDER = { x: 0, y: 0, width: 3, height: 3 }
const inRule = (rule: string, body: string) => `#CXRLE Pos=0,0\nx = 3, y = 3, rule = ${rule}\n${body}`
const apgcodeOf = (text: string) => writeWorld(open(text), 'apgcode').trim()
const tallyOf = ({ kinds }) => Object.fromEntries(kinds.map(({ name, apgcode, count }) => [name ?? apgcode, count]))

describe('apgcodes', () => {
  test.each([
    ['Block', 'xs4_33'],
    ['Aircraft carrier', 'xs6_39c'],
    ['Eater 1', 'xs7_178c'],
    ['Beacon', 'xp2_318c'],
    ['Pulsar', 'xp3_co9nas0san9oczgoldlo0oldlogz1047210127401'],
    ['Pentadecathlon', 'xp15_4r4z4r4'],
    ['Heavyweight spaceship (HWSS)', 'xq4_27deee6'],
    ['Weekender', 'xq7_7dfxg88gxfd7zw123u2222u321'],
    ['Queen bee shuttle', 'xp30_w33z8kqrqk8zzzw33'],
    ['Gabriel’s p138', 'xp138_w8gw259r84z79431y1go4iszx42rik8w12'],
    ['Spider', 'xq5_ug1hmgc865da808ad568cgmh1guz124w6yb6w421'],
    ['Loafer', 'xq7_3nw17862z6952'],
    ['Copperhead', 'xq10_o5995ozes88sezw33'],
  ])('%s has the published %s', (name, code) => expect(LIBRARY_CODES[name]).toBe(code))

  test.each(LIBRARY.filter(({ kind }) => /still|osc|ship/.test(kind)))(
    '$name has its code, and comes back from it',
    ({ name, rle }) => {
      expect([apgcodeOf(rle), apgcodeOf(LIBRARY_CODES[name])]).toEqual([LIBRARY_CODES[name], LIBRARY_CODES[name]])
    },
  )

  test.each(['XQ4_153\r\n', 'A glider\nxq4_153', '`xq4_153`', 'https://catagolue.example/object/xq4_153/b3s23'])(
    '%j is read',
    (text) => expect(apgcodeOf(text)).toBe('xq4_153'),
  )

  test('faults are named', () => {
    expect(() => apgcodeOf('b2o$2o$bo!')).toThrow('Only a spaceship')
    expect(() => readPattern('xs4_33y')).toThrow('cut short')
    expect(readPattern('xs6_69').remarks).toMatchObject([{ code: 'apgcodeMiscounts' }])
  })
})

describe('a census', () => {
  test('of the R-pentomino', () => {
    const world = open('b2o$2o$bo!')
    const result = census(world)
    expect(result).toMatchObject({ after: 1103, population: 116 })
    expect(tallyOf(result)).toEqual({ Block: 8, Glider: 6, Beehive: 4, Blinker: 4, Boat: 1, Loaf: 1, Ship: 1 })
    const settled = statesOf(run(world, 1103))
    for (const { example } of result.kinds) {
      const one = open(EMPTY)
      one.put(example, 0)
      expect([...statesOf(one).keys()].filter((place) => !settled.has(place))).toEqual([])
    }
  })

  test('of the acorn adds up', () => {
    const { after, kinds } = census(open('bo$3bo$2o2b3o!'))
    expect([after, kinds.reduce((sum, { count, example }) => sum + count * measureCells(example).count, 0)]).toEqual([
      5206, 633,
    ])
  })

  test.each([
    ['two blocks side by side', '2ob2o$2ob2o!', 0, { Block: 2 }],
    ['an object of two parts', '2o$o2bo$2b2o!', 0, { 'Aircraft carrier': 1 }],
    ['a spaceship with sparks', '2b2o$o4bo$6bo$o5bo$b6o!', 0, { 'Heavyweight spaceship (HWSS)': 1 }],
    ['what dies out', '6bo$2o$bo3b3o!', 130, {}],
    [
      'a glider that an eater has yet to meet',
      'bo$2bo$3o102$104b2o$104bobo$106bo$106b2o!',
      expect.any(Number),
      { 'Eater 1': 1 },
    ],
    ['a glider on a torus', inRule('B3/S23:T9,8', GLIDER), 0, { Glider: 1 }],
    ['a glider between walls', inRule('B3/S23:P60,60', GLIDER), expect.any(Number), { Block: 1 }],
    ['a glider that leaves a trail', inRule('LifeHistory', '.A$2.A$3A!'), 0, { Glider: 1 }],
    ['another rule, without names', inRule('B36/S23', '2o$2o!'), 0, { xs4_33: 1 }],
  ])('of %s', (_, text, after, tally) => {
    const result = census(open(text))
    expect([result.after, tallyOf(result)]).toEqual([after, tally])
  })

  test('of a region leaves out the rest', () => {
    expect(tallyOf(census(open('bo$2bo$3o5b2o$8b2o!'), AROUND_GLIDER))).toEqual({ Glider: 1 })
  })

  test('says why there is none', () => {
    expect(() => census(open(example('life/glider-gun')), undefined, { generations: 600, effort: 1e9 })).toThrow(
      'after 600',
    )
    expect(() => census(open(inRule('/2/3', 'A!')))).toThrow('two states')
    expect(() => census(open(inRule('B3/S23:S9', 'o!')))).toThrow('Select')
    expect(() => census(open(example('fire/spark')))).toThrow('on their own')
  })
})

describe('advancing', () => {
  const afterAdvance = (text: string, generations: number, outside = false) => {
    const world = open(text)
    world.put(advanced(world, AROUND_GLIDER, generations, outside).changes, 0x808080)
    return world
  }

  test.each([-1, -6, -4001, 3, 4002])(
    'a glider by %i is undone by as many generations the other way',
    (generations) => {
      const [moved, start] = [afterAdvance(GLIDER, generations), open(GLIDER)]
      const [earlier, later] = generations < 0 ? [moved, start] : [start, moved]
      expect(statesOf(run(earlier, Math.abs(generations)))).toEqual(statesOf(later))
    },
  )

  test('leaves the other side as it is', () => {
    const both = 'bo$2bo$3o7b3o!'
    expect(bodyOf(writeWorld(afterAdvance(both, 1), 'rle'))).toBe('obo$b2o7b3o$bo')
    expect(bodyOf(writeWorld(afterAdvance(both, 1, true), 'rle'))).toBe('bo$2bo8bo$3o8bo$11bo')
  })

  test('takes a ship back without its marks', () => {
    expect(bodyOf(writeWorld(afterAdvance(inRule('LifeHistory', 'DA$2.A$C2A!'), -16), 'rle'))).toBe(
      '.A$2.A$3A2$4.D2$4.D',
    )
  })

  test('goes round a torus', () => {
    expect(afterAdvance(inRule('B3/S23:T8,8', GLIDER), -32).hash()).toBe(open(inRule('B3/S23:T8,8', GLIDER)).hash())
  })

  test('refuses what has no past', () => {
    const world = open('3o$obo$obo!')
    expect(() => evolved(world, world.cells(), -1)).toThrow('go back')
  })
})

test('a preview shows what a glider would destroy, and leaves the board alone', () => {
  const world = open('2o$2o!')
  const hash = world.hash()
  const glider = moveCells(readPattern(GLIDER).cells, -6, -6)
  const { result, lost, path, generations } = foresee(world, glider, 'or', { ...AROUND_GLIDER, x: -6, y: -6 }, 60)
  expect([generations, world.hash()]).toEqual([60, hash])
  const [previewed, real] = [open('2o$2o!'), open('2o$2o!')]
  real.put(glider, 0)
  const gone = open(EMPTY)
  gone.put(lost, 0)
  for (const place of statesOf(gone).keys()) previewed.put(pack([...place.split(',').map(Number), 1, 0]), 0)
  previewed.put(result, 0)
  expect(statesOf(previewed)).toEqual(statesOf(run(real, 60)))
  expect(measureCells(lost).count).toBeGreaterThan(0)
  expect(measureCells(path).count).toBeGreaterThan(15)
})

test('the envelope is that of LifeHistory', () => {
  const [plain, envelope] = [open('b2o$2o$bo!'), new Envelope()]
  for (let step = 0; step <= 60; step++, plain.step()) envelope.add(plain)
  const viewport = { x: -40, y: -40, width: 80, height: 80, block: 1 }
  const isShown = (pixels) => [...new Uint32Array(pixels.buffer)].map(Boolean)
  const history = pictureOf(run(open(inRule('LifeHistory', '.2A$2A$.A!')), 60), viewport, { looks: [] })
  expect(isShown(envelope.under(pictureOf(plain, viewport, { looks: [] })).ground)).toEqual(isShown(history.pixels))
})

test.each([
  ['leftRight', 0.5, ['-2,1', '2,1']],
  ['leftRight', 0, ['-3,1', '2,1']],
  ['diagonal', 0.5, ['2,1', '1,2']],
  ['quarterTurn', 0.5, ['1,-2', '-2,-1', '2,1', '-1,2']],
] as const)('%s symmetry about %d takes a cell to %j', (kind, at, places) => {
  const world = open(EMPTY)
  world.put(symmetryOf(kind, { x: at, y: at }).mirror(pack([2, 1])), 0)
  expect(new Set(statesOf(world).keys())).toEqual(new Set(places))
})

describe('a GIF', () => {
  function framesOf(text: string, options = {}) {
    const gif = new GifReader(encodeGif(filmOf(open(text), { looks: [], ...options })))
    expect(gif.loopCount()).toBe(0)
    return Array.from({ length: gif.numFrames() }, (_, i) => {
      const pixels = Buffer.alloc(4 * gif.width * gif.height)
      gif.decodeAndBlitFrameRGBA(i, pixels)
      return pixels.toString('base64')
    })
  }

  test.each([
    ['a blinker', '3o!', 2],
    ['a glider, which is followed', GLIDER, 4],
  ])('of %s loops exactly', (_, text, period) => {
    const [loop, longer] = [framesOf(text), framesOf(text, { frames: period + 1 })]
    expect([loop.length, new Set(loop).size]).toEqual([period, period])
    expect(longer[period] === loop[0]).toBe(true)
  })

  test('of a region shows only that', () => {
    expect(framesOf('bo$2bo$3o7b3o!', { region: AROUND_GLIDER }).join() === framesOf(GLIDER).join()).toBe(true)
  })

  test('of a model with chance and ground leaves the world as it is', () => {
    const world = open(example('sugarscape/movement'))
    const hash = world.hash()
    expect(new GifReader(encodeGif(filmOf(world, { looks: [], frames: 2 }))).numFrames()).toBe(2)
    expect(world.hash()).toBe(hash)
  })

  test.each([
    ['east', '2o!', true],
    ['south', 'o$o!', true],
    ['south-east', 'o$bo!', true],
    ['south-west', 'bo$o!', false],
  ])('of hexagons shows whether a cell touches the one to its %s', (_, cells, touches) => {
    const gif = new GifReader(encodeGif(filmOf(open(`x = 2, y = 2, rule = B/S0123456H\n${cells}`), { looks: [] })))
    const pixels = Buffer.alloc(4 * gif.width * gif.height)
    gif.decodeAndBlitFrameRGBA(0, pixels)
    const live = [...Array(gif.width * gif.height).keys()].filter((at) => pixels[4 * at] < 0xc0)
    const [xs, ys] = [live.map((at) => at % gif.width), live.map((at) => Math.floor(at / gif.width))]
    const [x, y] = [xs, ys].map((all) => Math.round(all.reduce((sum, at) => sum + at) / all.length))
    // Between two that touch there is only a line.
    expect(live.some((_, i) => Math.hypot(xs[i] - x, ys[i] - y) < 3)).toBe(touches)
    // Each is 24 pixels wide, less its lines.
    expect(live.length / 2 / ((24 ** 2 * Math.sqrt(3)) / 2)).toBeCloseTo(0.92, 1)
  })

  test.each([40, 300, 1000])('of %i by as many hexagons gives a pixel to every place in its picture', (side) => {
    const film = filmOf(open(`x = 1, y = 1, rule = B2/S34H:P${side},${side}\no!`), { looks: [], frames: 1 })
    const places = coloursOf(film, film.shots[0]).map((_, i) => i)
    const frame = new Int32Array(sizeOf(film)[0] * sizeOf(film)[1])
    paintShot(film, film.shots[0], places, frame)
    expect(new Set(frame.filter((place) => place < places.length - 2)).size).toBe(film.columns * film.rows)
  })

  test('has a limit', () => expect(() => filmOf(open(GLIDER), { looks: [], frames: 1001 })).toThrow('1 to 1000'))
})
