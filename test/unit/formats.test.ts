import fc from 'fast-check'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { readPattern, writeWorld } from '../../src/formats'
import { decodeText } from '../../src/formats/text'
import { emptyWorld, FIRST_SETUP, summarise, worldFrom } from '../../src/models'
import { CellsWriter, forEachRun, moveCells } from '../../src/world/cells'
import { Problem } from '../../src/world/problem'
import { colonyFromCsv } from '../support/naive-life'

const open = (text: string) => worldFrom(readPattern(text), 0x808080)
const cellsOf = (text: string) => [...colonyFromCsv(writeWorld(open(text), 'csv')).keys()].join(' ')

describe('RLE', () => {
  test.each([
    ['text after the end', 'x = 2, y = 1\n2o!\nfound in 2001', '0,0 1,0'],
    ['no closing mark', 'x = 2, y = 1\n2o', '0,0 1,0'],
    ['no header', 'o$bo!', '0,0 1,1'],
    ['a tight header', 'x=2,y=1,rule=B3/S23\nbo!', '1,0'],
    ['a byte-order mark', '\uFEFFx = 1, y = 1\no!', '0,0'],
    ['a count of rows', 'x = 1, y = 4\no3$o!', '0,0 0,3'],
    ['a count split over lines', 'x = 13, y = 1\n1\n2bo!', '12,0'],
    ['more cells than its header says', 'x = 1, y = 1\no298bo!', '0,0 299,0'],
    ['x and y as live cells', 'x = 3, y = 1\nxby!', '0,0 2,0'],
    ['multi-state letters', 'x = 3, y = 1\nA.A!', '0,0 2,0'],
    ['capitals', 'X = 3, Y = 1\nOBO!', '0,0 2,0'],
    ['a title, an indent and CR', 'My pattern\r\r   x = 2, y = 1\r   b o!', '1,0'],
    ['a #P line', '#P 5 -5\nx = 1, y = 1\no!', '5,-5'],
    ['a #CXRLE line', '#CXRLE Pos=-3,4 Gen=7\nx = 1, y = 2\n$o!', '-3,5'],
    ['a comment that looks like a CSV header', '#C columns,x,y\nx = 1, y = 1\no!', '0,0'],
    ['no cells', 'x = 0, y = 0\n!', ''],
  ])('with %s', (_, text, cells) => expect(cellsOf(text)).toBe(cells))

  test('gives its rule in the header or a #r line', () => {
    for (const text of ['x = 1, y = 1, rule = b36/s23\no!', '#r 23/36\nx = 1, y = 1\no!']) {
      expect(readPattern(text).setup.parameters.rule).toBe('B36/S23')
    }
  })

  test('is written in lines of at most 70, with its position and generation', () => {
    expect(writeWorld(open('bo$2bo$3o!'), 'rle')).toBe('x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n')
    const text = `#CXRLE Pos=-5,2 Gen=9\nx = 79, y = 1, rule = B3/S23\n${'ob'.repeat(35)}\n${'ob'.repeat(4)}o!\n`
    expect(writeWorld(open(text), 'rle')).toBe(text)
  })
})

describe('CSV', () => {
  test.each([
    'x,y,state,colour\n3,-1,1,#ff8800',
    'x;y;state;colour\r\n3;-1;1;#FF8800\r\n;;;\r\n',
    'My board\n\n"Y"\t"X"\t"Color"\n-1\t3\t#ff8800',
    'x,y,state,colour,remarks\n3E+00,-1.0E+00,1E+00,#ff8800,mine',
    ',x,y,state,colour\n0, 3.0 ,-1,alive,#ff8800\n1,4,4,0,',
  ])('%j is one orange cell', (text) => {
    expect(writeWorld(open(text), 'csv')).toBe('x,y,state,colour\n3,-1,1,#ff8800\n')
  })

  test('a cell with no colour takes that of whoever loads it', () => {
    expect(writeWorld(worldFrom(readPattern('x,y\n1,2'), 0x123456), 'csv')).toContain('1,2,1,#123456')
  })
})

test.each([
  ['', /empty/],
  ['#C only a comment', /empty/],
  ['hello there', /^Line 1: "hello there" is not a pattern/],
  ['boo', /not a pattern/],
  ['Hello Bob!', /not a pattern/],
  ['010\n111', /not a pattern/],
  ['\n\nx = 1, y = 1, rule = B9/S23\no!', /^Line 3: .*"B9\/S23"/],
  ['x = three\no!', /^Line 1: .*not an RLE header/],
  ['x = 1, y = 1\no$\n3q!', /^Line 3: "q"/],
  ['x = 1, y = 1\n.AB!', /^Line 2: "B" is not a state/],
  ['x = 1, y = 1\no$12\n', /^Line 2: The count 12/],
  ['x = 1, y = 1\n99999999999o!', /^Line 2: .*16,000,000 live cells/],
  ['x = 1, y = 1\n9999999999bo!', /^Line 2: .*±1,073,741,824/],
  [`x = 1, y = 1\n${'o100b'.repeat(150_000)}!`, /1024 MB/],
  [' '.repeat(32 * 2 ** 20 + 1), /32 MB/],
  ['x,y\n1,2\n\n1.5,2', /^Line 4: x must be a whole number, not "1.5"/],
  ['x,y\n1', /^Line 2: y must be/],
  ['x,y\n1,2,3', /^Line 2: This row has 3 fields/],
  ['x,y,state\n1,2,2', /^Line 2: "2" is not a state/],
  ['x,y,colour\n1,2,orange', /^Line 2: "orange" is not a colour/],
  ['x,y,status\n1,2,0', /^Line 1: The column "status"/],
  ['x,y\n"1,2\n3,4', /^Line 2: A quoted field/],
  ['\u001b[2J', /"\uFFFD\[2J"/],
])('bad text %# is refused: $1', (text, message) => expect(() => readPattern(text)).toThrow(message))

test('UTF-16 is read by its byte-order mark', () => {
  const littleEndian = Buffer.from('\uFEFFo!', 'utf16le')
  expect([decodeText(littleEndian), decodeText(Buffer.from(littleEndian).swap16())]).toEqual(['o!', 'o!'])
})

const coordinate = fc.oneof(fc.integer({ min: -70, max: 70 }), fc.integer({ min: -(2 ** 30), max: 2 ** 30 - 100 }))
const runs = fc.array(fc.tuple(coordinate, coordinate, fc.integer({ min: 1, max: 40 }), fc.nat(1), fc.nat(0xffffff)))

function pack(list) {
  const writer = new CellsWriter()
  for (const run of list) writer.add(...run)
  return writer.finish()
}

test('packed cells give back their runs, wherever they are moved', () => {
  const singles = (list) =>
    list.flatMap(([x, y, length, ...rest]) => Array.from({ length }, (_, i) => [x + i, y, ...rest].join()))
  const property = fc.property(runs, fc.integer({ min: -99, max: 99 }), (list, dx) => {
    const read = []
    forEachRun(moveCells(pack(list), dx, 5), (x, y, ...rest) => read.push([x - dx, y - 5, ...rest]))
    expect(singles(read)).toEqual(singles(list))
  })
  fc.assert(property, { seed: 1 })
})

test('what is written reads back the same', () => {
  const property = fc.property(runs, (list) => {
    const world = emptyWorld(FIRST_SETUP)
    world.put(pack(list), 0)
    expect(open(writeWorld(world, 'csv')).hash()).toBe(world.hash())
    expect(cellsOf(writeWorld(world, 'rle'))).toBe(cellsOf(writeWorld(world, 'csv')))
  })
  fc.assert(property, { seed: 1 })
})

test('mutated text gives a board or a problem, and nothing else', () => {
  const sample = fc.constantFrom(
    '#CXRLE Pos=1,2 Gen=3\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!',
    'x,y,state,colour\n3,-1,1,#ff8800\n4,0,1,',
  )
  const splice = fc.tuple(
    fc.nat(60),
    fc.nat(3),
    fc.string({ unit: fc.constantFrom(...'09bo$!#x=,-"\n é'), maxLength: 5 }),
  )
  const property = fc.property(sample, fc.array(splice, { maxLength: 4 }), (text, splices) => {
    for (const [at, cut, insert] of splices) text = text.slice(0, at) + insert + text.slice(at + cut)
    try {
      expect(open(text).hash()).toMatch(/^[0-9a-f]{16}$/)
    } catch (error) {
      expect(error).toBeInstanceOf(Problem)
    }
  })
  fc.assert(property, { seed: 1, numRuns: 2000 })
})

const corpus = join(process.env.LIFEMESH_CORPUS ?? 'none', 'patterns')

test.skipIf(!existsSync(corpus))(
  "other people's files run as in Golly or are refused, and RLE in a Life-like rule is never refused",
  () => {
    const rows = readFileSync(join(corpus, 'expected.tsv'), 'utf8')
      .trim()
      .split('\n')
      .slice(1)
      .map((row) => row.split('\t'))
    const misread = rows.filter(([file, must, at0, at1, at100, rule]) => {
      const text = decodeText(readFileSync(join(corpus, file)))
      // Golly takes an indented RLE file for plain text, and its letters for cells, so its figures are no guide.
      if (/^ +x = /m.test(text)) return false
      let world
      try {
        world = open(text)
      } catch (error) {
        const isLifeLike = /^(b[1-8]*\/s[0-8]*|s[0-8]*\/b[1-8]*|[0-8]*\/[1-8]*)$/i.test(rule)
        return !(error instanceof Problem) || (must === 'run' && file.endsWith('.rle') && isLifeLike)
      }
      const start = world.generation
      return [
        [0, at0],
        [1, at1],
        [100, at100],
      ].some(([generation, population]) => {
        while (world.generation < start + generation) world.step()
        return population !== '-' && summarise(world).population !== Number(population)
      })
    })
    expect(rows.length).toBeGreaterThan(0)
    expect(misread).toEqual([])
  },
)
