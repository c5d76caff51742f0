import { describe, expect, test } from 'vitest'
import { readPattern, writeWorld } from '../../src/formats'
import { loadWorld, MODELS, saveWorld, summarise, takeStepsUntilRest, worldFrom } from '../../src/models'
import { restart } from '../../src/models/restart'
import { Camera } from '../../src/render/camera'
import { stepsOver } from '../../src/world/hexagons'
import { Stroke } from '../../src/render/stroke'
import { m } from '../../src/ui/messages'
import { forEachCellOf } from '../../src/world/cell-index'
import { EXAMPLE_FILES, example, gridTag, randomTag, rowsTag, scenario } from '../support/scenarios'
import { open, pack, rowsOf, run } from '../support/worlds'

const board = (model: string, rows: string, parameters = {}) => open(scenario(model, rowsTag(rows), parameters))
const toRest = (world) => (takeStepsUntilRest(world, 2000, () => false), world)
const outcomesOf = (world) => summarise(world).outcomes

describe('outcomes', () => {
  test.each([
    ['from the west', '2111/2000/2010', 1, 75],
    ['along its own edge and the two beside it', '2110/2100/2110', 0, 100],
    ['from the south', '010/010/222', 1, 100],
    ['from the middle', '111/121/111', 0, 100],
    ['in a single row', '21101', 0, 200 / 3],
  ])('a fire %s', (_, rows, crossed, percentBurned) => {
    expect(outcomesOf(toRest(board('fire', rows, { probCatch: 1 })))).toEqual({ crossed, percentBurned })
  })

  test('a fire has crossed from the generation in which it arrives, through saves, until another is lit', () => {
    const world = run(board('fire', '2111', { probCatch: 1 }), 2)
    expect(outcomesOf(world).crossed).toBe(0)
    const copies = [loadWorld(saveWorld(world), world.hash()), open(writeWorld(world, 'xml'))]
    for (const copy of copies) expect([1, 5].map((steps) => outcomesOf(run(copy, steps)).crossed)).toEqual([1, 1])
    copies[0].put(pack([0, 0, 1, 2]), 0)
    expect(outcomesOf(copies[0])).toEqual({ crossed: 0, percentBurned: 0 })
  })

  test('water crosses by the neighbours that count', () => {
    const crossed = (rows: string) =>
      ['vonNeumann', 'hexagonal', 'moore'].map(
        (neighborhood) => outcomesOf(toRest(board('percolation', rows, { neighborhood }))).crossed,
      )
    expect(crossed('00200/00010/00010')).toEqual([0, 1, 1])
    expect(crossed('00200/01000/01000')).toEqual([0, 0, 1])
  })

  test('every model but those of Golly has some, with words', () => {
    for (const { name, outcomes = [], isRuleBased } of MODELS) {
      expect(outcomes.length > 0, name).toBe(!isRuleBased)
      expect(Object.keys(m.outcomes[name]), name).toEqual(outcomes)
    }
  })
})

describe('rest', () => {
  test.each([
    ['fire', '110', { probGrow: 1e-9 }, false],
    ['fire', '111', { probGrow: 0.5 }, true],
    ['fire', '110', { probLightning: 1e-9 }, false],
    ['sand', '2/0', {}, false],
    ['sand', '20/20', {}, true],
    ['sand', '20/20', { slide: true }, false],
    ['sand', '30', {}, false],
    ['wator', '110', {}, false],
    ['wator', '111', {}, true],
    ['wator', '222', {}, false],
    ['segregation', '1202', {}, false],
    ['segregation', '1212', {}, true],
    ['segregation', '1102', {}, true],
    ['ants', '000', {}, true],
    ['ants', '020', {}, false],
    ['sugarscape', '010', {}, false],
    ['async-life', '0000/0110/0110/0000', {}, true],
    ['async-life', '000/111/000', { scheme: 'alpha', alpha: 1e-9 }, false],
  ])('%s %s %o', (model, rows, parameters, expected) =>
    expect(board(model, rows, parameters).isAtRest()).toBe(expected),
  )

  test.each([
    ['fire', { 1: '70%', 2: 2 }, {}],
    ['percolation', { 1: '60%', 2: 2 }, { neighborhood: 'hexagonal' }],
    ['segregation', { 1: '40%', 2: '40%' }, {}],
    ['sand', { 2: '30%' }, { slide: true }],
    ['rps', { 1: '33%', 2: '33%' }, { threshold: 60 }],
    ['wator', { 1: '10%' }, {}],
  ])('%s comes to it in the generation of its last change', (model, amounts, parameters) => {
    const text = scenario(model, gridTag(14, 10) + randomTag(amounts), parameters)
    const world = toRest(open(text))
    const [before, at, later] = [-1, 0, 30].map((more) => rowsOf(run(open(text), world.generation + more)))
    expect([world.isAtRest(), before === at, later === at]).toEqual([true, false, true])
  })
})

describe('a recipe', () => {
  const hashOf = (pattern) => worldFrom(pattern, 0).hash()
  const random = EXAMPLE_FILES.filter(({ text }) => text.includes('<random'))

  test.each(random)('of $id makes the board that its file does, also once that has been saved', ({ text }) => {
    const reading = readPattern(text)
    const saved = readPattern(writeWorld(run(worldFrom(reading, 0), 1), 'xml', reading.notes))
    expect(hashOf(restart(reading, {}))).toBe(hashOf(reading))
    expect(hashOf(restart(saved, {}, 7))).toBe(hashOf(readPattern(text, { seed: 7 })))
  })

  test('takes a share as if the file had said it, and keeps what lies on top', () => {
    const text = example('fire/front')
    const shared = (parameters) => readPattern(text, { parameters })
    expect(hashOf(shared({ 'percent.tree': 55.5 }))).toBe(hashOf(readPattern(text.replace('"61"', '"55.5"'))))
    expect(worldFrom(shared({ 'percent.Tree': 100 }), 0).counts()).toEqual([0, 14_900, 100])
    expect(worldFrom(shared({ 'percent.empty': 0 }), 0).counts()).toEqual([0, 14_900, 100])
    expect(() => shared({ 'percent.tree': 101 })).toThrow('percent.tree must be a number from 0 to 100')
    expect(() => shared({ 'percent.burning': 50 })).toThrow('only 15,000')
    expect(() => shared({ 'percent.fern': 1 })).toThrow('"fern" is not a state')
    expect(() => readPattern('3o!', { parameters: { 'percent.alive': 5 } })).toThrow('no random start')
  })

  test('takes two shares that fit only together', () => {
    const parameters = { 'percent.a': 80, 'percent.b': 10 }
    expect(open(example('segregation/mild'), { parameters }).counts()).toEqual([250, 2000, 250])
  })
})

describe('hexagons', () => {
  const camera = Object.assign(new Camera(), {
    width: 400,
    height: 300,
    isHexagonal: true,
    centre: { x: -3.3, y: 8.1 },
  })
  const middleOf = ({ x, y }) => camera.toScreen({ x: x + 0.5, y: y + 0.5 })
  const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y)

  test('a point of the screen is in the cell whose middle is nearest, which the picture includes', () => {
    const { x: left, y: top, width, height } = camera.viewport()
    for (let i = 0; i < 500; i++) {
      const point = { x: (i * 37.3) % 400, y: (i * 11.9) % 300 }
      const { x, y } = camera.cellAt(point)
      const others = [-1, 0, 1].flatMap((dx) =>
        [-1, 0, 1].map((dy) => apart(point, middleOf({ x: x + dx, y: y + dy }))),
      )
      expect(apart(point, middleOf({ x, y }))).toBeCloseTo(Math.min(...others))
      expect(x >= left && x < left + width && y >= top && y < top + height).toBe(true)
    }
  })

  test('those that touch on screen are those that a rule counts', () => {
    const touches = (x, y) => +(Math.abs(apart(middleOf({ x: 1, y: 1 }), middleOf({ x, y })) - camera.scale) < 1e-6)
    const onScreen = [0, 1, 2].map((y) => [0, 1, 2].map((x) => touches(x, y)).join('')).join('/')
    expect(rowsOf(run(open(scenario('life', gridTag(3, 3) + rowsTag('000/010/000'), { rule: 'B1/SH' })), 1))).toBe(
      onScreen,
    )
  })

  test('a stroke has no gaps, and a brush is a hexagon', () => {
    const cellsOf = (stroke: Stroke) => {
      const cells = []
      forEachCellOf(stroke.cells(), (x, y) => cells.push([x, y]))
      return cells
    }
    const line = cellsOf(new Stroke({ x: 0, y: 0 }, 1, 1, true).extendTo({ x: 5, y: -4 }))
    const touching = line.map(([x, y]) => line.filter(([i, j]) => stepsOver(i - x, j - y) === 1).length)
    expect(touching.sort()).toEqual([1, 1, ...Array(8).fill(2)])
    const brush = cellsOf(new Stroke({ x: 0, y: 0 }, 1, 5, true))
    expect([brush.length, Math.max(...brush.map(([x, y]) => stepsOver(x, y)))]).toEqual([19, 2])
  })
})

test.each(['B03/S23', 'B36/S23'])('a sweep that sets the rule to %s has the setup of a file that names it', (rule) => {
  const inRule = (name: string) => readPattern(`x = 3, y = 1, rule = ${name}:T20,20\n3o!`)
  for (const from of ['B3/S23', 'B013/S23']) expect(restart(inRule(from), { rule }).setup).toEqual(inRule(rule).setup)
})
