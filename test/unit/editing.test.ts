import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { writeRleOf } from '../../src/formats/rle-writer'
import { readPattern } from '../../src/formats'
import { Stroke } from '../../src/render/stroke'
import { stampTool, turnStamp } from '../../src/render/tools'
import { applyChange } from '../../src/worker/apply'
import { CellIndex } from '../../src/world/cell-index'
import { measureCells, moveCells } from '../../src/world/cells'
import { sharesOf } from '../../src/world/shares'
import { turnRect } from '../../src/world/turn'
import { gridTag, rowsTag, scenario, SPECIMENS } from '../support/scenarios'
import { open, pack, rowsOf, run, statesOf } from '../support/worlds'

const sea = (rows: string) => {
  const lines = rows.split('/')
  return open(
    scenario(
      'wator',
      gridTag(lines[0].length, lines.length) + rowsTag(lines.map((line) => [...line].join(' ')).join('/')),
    ),
  )
}
const ROUND_TRIPS = [Array(4).fill('rotateLeft'), Array(4).fill('rotateRight'), ['flipX', 'flipX'], ['flipY', 'flipY']]

function turnInPlace(world, region, turns) {
  for (const turn of turns) {
    const to = turnRect(region, turn)
    world = applyChange(world, { kind: 'move', region, to: { x: to.x, y: to.y }, turn })
    region = to
  }
  return world
}

test.each([
  ['or', '2012212'],
  ['copy', '2012202'],
  ['xor', '2002212'],
  ['and', '2010002'],
])('a paste in mode %s', (mode, result) => {
  const paste = mode === 'or' ? undefined : { mode, frame: { x: 1, y: 0, width: 5, height: 1 } }
  const cells = pack([2, 0, 1, 1], [3, 0, 2, 2])
  expect(rowsOf(applyChange(sea('2011012'), { kind: 'draw', cells, colour: 0, paste }))).toBe(result)
})

test('a region is emptied, or all around it', () => {
  const region = { x: 1, y: 0, width: 2, height: 1 }
  expect(rowsOf(applyChange(sea('1212/2121'), { kind: 'wipe', region }))).toBe('1002/2121')
  expect(rowsOf(applyChange(sea('1212/2121'), { kind: 'wipe', region, outside: true }))).toBe('0210/0000')
})

test('moved cells land on what is there, and keep their colours', () => {
  const change = { kind: 'move', region: { x: 0, y: 0, width: 3, height: 1 }, to: { x: 1, y: 1 } }
  expect(rowsOf(applyChange(sea('10100/02222'), change))).toBe('00000/01212')
  expect(rowsOf(applyChange(sea('120/000/000'), { ...change, to: { x: 2, y: 0 }, turn: 'rotateRight' }))).toBe(
    '001/002/000',
  )
  const life = applyChange(open('x,y,state,colour\n0,0,1,#112233\n2,1,1,#445566'), change)
  expect(life.cells()).toEqual(pack([1, 1, 1, 1, 0x112233], [2, 1, 1, 1, 0x445566]))
})

describe('four rotations, or two flips, change nothing', () => {
  const place = fc.nat(9)
  const side = fc.integer({ min: 1, max: 11 })

  // What the cells of asynchronous Life remember of each other is renewed by any move.
  test.each(SPECIMENS)('in a square of $name', ({ text, name }) => {
    const property = fc.property(place, place, side, fc.constantFrom(...ROUND_TRIPS), (x, y, width, turns) => {
      const world = run(open(text), name.startsWith('async') ? 0 : 3)
      const hash = world.hash()
      expect(turnInPlace(world, { x, y, width, height: width }, turns).hash()).toBe(hash)
    })
    fc.assert(property, { seed: 1, numRuns: 8 })
  })

  test('in any rectangle with nothing around it, or in a stamp', () => {
    const { text } = SPECIMENS.find(({ name }) => name === 'life, on the plane')
    const property = fc.property(
      place,
      place,
      side,
      side,
      fc.constantFrom(...ROUND_TRIPS),
      (x, y, width, height, turns) => {
        const region = { x, y, width, height }
        const world = applyChange(open(text), { kind: 'wipe', region, outside: true })
        const [hash, cells] = [world.hash(), world.cells()]
        expect(turnInPlace(world, region, turns).hash()).toBe(hash)
        const stamp = turns.reduce(turnStamp, stampTool({ cells }, undefined, region))
        expect([stamp.bounds, new CellIndex(stamp.pattern.cells).inReadingOrder()]).toEqual([region, cells])
      },
    )
    fc.assert(property, { seed: 1 })
  })
})

test.each(SPECIMENS)('a copied selection of $name is read back as it was', ({ text }) => {
  const world = run(open(text), 2)
  const region = { x: 0, y: 0, width: 12, height: 9 }
  const rle = writeRleOf(new CellIndex(world.cellsIn(region)).inReadingOrder(), region, {
    ...world.setup,
    grid: undefined,
  })
  const { cells } = readPattern(rle, { board: world.setup, lenient: true })
  const [from, to] = [cells, world.cellsIn(region)].map((some) => measureCells(some).bounds)
  const pasted = applyChange(open(text), { kind: 'wipe', region })
  pasted.put(moveCells(cells, to.x - from.x, to.y - from.y), 0)
  expect(statesOf(pasted, region)).toEqual(statesOf(world, region))
})

test.each([
  ['a dot of size 1', new Stroke({ x: 0, y: 0 }, 1), 1],
  ['a dot of size 3', new Stroke({ x: 0, y: 0 }, 1, 3), 9],
  ['a dot of size 5, which is round', new Stroke({ x: 0, y: 0 }, 1, 5), 21],
  [
    'a thick line, there and back',
    new Stroke({ x: 0, y: 0 }, 1, 2).extendTo({ x: 9, y: 0 }).extendTo({ x: 0, y: 0 }),
    22,
  ],
  ['a rectangle', new Stroke({ x: 4, y: 3 }, 1).surround({ x: 0, y: 0 }, false), 14],
  ['a filled rectangle', new Stroke({ x: 4, y: 3 }, 1).surround({ x: 0, y: 0 }, true), 20],
])('%s covers each of its cells once', (_, stroke, count) => expect(measureCells(stroke.cells()).count).toBe(count))

test('a living cell counts for the nearest colour, and a dying one for none', () => {
  const world = open('#r /2/3\nx,y,state,colour\n0,0,1,#ff0000\n1,0,1,#a00060\n2,0,1,#6000a0\n3,0,2,#0000ff', {
    parameters: { rule: '/2/3' },
  })
  expect(sharesOf(world, [0xff0000, 0x00ff00, 0x0000ff])).toEqual([2, 0, 1])
})
