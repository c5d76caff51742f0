import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readPattern } from '../../src/formats'
import { Problem, problemMessage } from '../../src/world/problem'
import { open, rowsOf } from '../support/worlds'

const lenient = { lenient: true }
const file = (type: string, body: string) =>
  `<Setup>\n<Type>${type}</Type><Width>3.0</Width><Height>2</Height>\n${body}</Setup>`
const remarksOf = (text: string) => readPattern(text, lenient).remarks.map(problemMessage).join('\n')

test.each([
  ['a list in an attribute', file('Spreading Fire', '<start state_list="T,B,E, E,E,T"/>'), '120/001'],
  ['rows of text', file('GameOfLife', '<Start><Row>0,1,0</Row><Row>1,1,0</Row></Start>'), '010/110'],
  [
    'rows of tags',
    file('wator', `<gridrow>${'<gridcell>FISH</gridcell>'.repeat(3)}</gridrow><gridrow>EMPTY shark EMPTY</gridrow>`),
    '111/020',
  ],
  [
    'single cells',
    file('Conway', '<Cell col="2" row="0">1</Cell><Cell><Row>1</Row><Column>0</Column><State>1</State></Cell>'),
    '001/100',
  ],
  [
    'random counts',
    file('Segregation', '<RandomInitByState><State name="Group Two">6</State></RandomInitByState>'),
    '222/222',
  ],
  [
    'numbers that a comment explains',
    file('Falling', '<!-- 0 = empty, 1 = sand, 2 = water, 3 = metal --><grid>0 1 2 3 3 3</grid>'),
    '023/111',
  ],
])('%s', (_, text, rows) => expect(rowsOf(open(text, lenient))).toBe(rows))

test.each([
  ['Percolation', '<grid>0 1 2 0 0 0</grid>', /Assumed states: 0 = blocked, 1 = open, 2 = filled/, {}],
  [
    'Fire',
    '<grid>1 1 1 1 1 2</grid><simvars probCatch="0.01"/>',
    /^Line 3: .*means probLightning = 0.01/m,
    { probCatch: 1 },
  ],
  [
    'Fire',
    '<grid>1 1 1 1 1 2</grid><Param><Name>probCatch</Name><Value>.3</Value></Param>',
    /assumed: probGrow 0/,
    { probCatch: 0.3 },
  ],
  [
    'Segregation',
    '<grid>1 1 1 2 2 0</grid><satisfaction>0.35</satisfaction>',
    /means threshold = 35/,
    { threshold: 35 },
  ],
  ['Wator', '<grid>1 1 1 2 2 0</grid><SharkEnergy>4</SharkEnergy>', /Ignored.*SharkEnergy/, { starve: 3 }],
  [
    'Conway',
    '<grid neighbors="ExtendedMoore">1 1 1 0 0 0</grid>',
    /ExtendedMoore.*run differently/,
    { rule: 'B3/S23' },
  ],
  [
    'Conway',
    '<grid>1 1 1 0 0 0</grid><p AliveNumberMin="1" AliveNumberMax="5" SpawnNumberMin="3" SpawnNumberMax="3"/>',
    /means rule/,
    { rule: 'B3/S12345' },
  ],
])('what is assumed of %s with %s is said', (type, body, remark, parameters) => {
  expect(remarksOf(file(type, body))).toMatch(remark)
  expect(readPattern(file(type, body), lenient).setup.parameters).toMatchObject(parameters)
})

test.each(['Moore', '8', 'von_Neumann', '4'])('the neighbourhood %s is ours, and needs no remark', (name) => {
  expect(remarksOf(file('Fire', `<grid neighbors="${name}">1 1 1 0 0 0</grid>`))).not.toMatch(/neighbor/)
})

test.each([
  [file('Fire', '<LayoutFile>wood.txt</LayoutFile>'), /^Line 3: .*another file, "wood.txt"/],
  [file('Fire', '<Trees>1 1 1 1 1 1</Trees>'), /No cells were found/],
  [file('Fire', '<grid>1 1 1 1 1</grid>'), /5 states for a grid of 3 by 2/],
  [file('Fire', '<grid>1 1 1 1 1 ASH</grid>'), /^Line 3: "ASH" is not a state/],
  [file('Fire', '<grid cellShape="Hexagon">1 1 1 1 1 1</grid>'), /"Hexagon", and only square/],
  [file('Fire', '<grid edgeType="Klein">1 1 1 1 1 1</grid>'), /edges cannot be "Klein"/],
  [file('Fire', '<grid columns="6">1 1 1 1 1 1</grid>'), /width is given twice/],
  [file('Fire', '<grid>1 1 1 1 1 1</grid><random><state count="1">T</state></random>'), /both cells and random/],
  [file('Traffic', ''), /^Line 2: There is no model "Traffic"/],
  ['<html><body>Hello</body></html>', /has no type/],
])('what cannot be read is refused with the reason (%#)', (text, message) => {
  expect(() => readPattern(text, lenient)).toThrow(message)
})

const corpus = join(process.env.LIFEMESH_CORPUS ?? 'none', 'xml')

test.skipIf(!existsSync(corpus))(
  "at least 13 of other teams' files open with their model, size and counts, and the rest are refused",
  () => {
    const rows = readFileSync(join(corpus, 'expected.tsv'), 'utf8').trim().split('\n').slice(1)
    const opened = rows.filter((row) => {
      const [name, model, width, height, , tokens] = row.split('\t')
      const text = readFileSync(join(corpus, name), 'utf8')
      let world
      try {
        world = open(text, lenient)
      } catch (error) {
        expect(error).toBeInstanceOf(Problem)
        return false
      }
      expect(world.setup, name).toMatchObject({ model, grid: { width: Number(width), height: Number(height) } })
      const listed = tokens.split('; ').map((token) => Number(token.split('=')[1]))
      const rest = width * height - listed.reduce((sum, count) => sum + count)
      expect(world.counts().filter(Boolean).sort(), name).toEqual([...listed, rest].filter(Boolean).sort())
      expect(remarksOf(text)).toContain(`read as ${model}`)
      return true
    })
    expect(opened.length).toBeGreaterThanOrEqual(13)
  },
)
