import { expect, test } from 'vitest'
import { readPattern } from '../../src/formats'
import { problemMessage } from '../../src/world/problem'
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
  [file('Fire', '<start type="tree">0.1 0.3</start>'), /^No cells were found/],
  [file('Fire', '<now>1 1 1 1 1 1</now>\n<next>0 0 0 0 0 0</next>'), /^Line 4: More than one list/],
  [file('Fire', '<wood>1 1 1 1 1</wood>'), /^Line 3: There are 5 states/],
  [file('Fire', '<grid>1 1 1 1 1 1.5</grid>'), /^Line 3: "1.5" is not a state/],
  [file('Fire', '<grid>1 1 1 1 1</grid>'), /5 states for a grid of 3 by 2/],
  [file('Fire', '<grid cellShape="Hexagon">1 1 1 1 1 1</grid>'), /"Hexagon", and only square/],
  [file('Fire', '<grid columns="6">1 1 1 1 1 1</grid>'), /width is given twice/],
  [file('Fire', '<grid>1 1 1 1 1 1</grid><random><state count="1">T</state></random>'), /both cells and random/],
  [file('Traffic', ''), /^Line 2: There is no model "Traffic"/],
  ['<html><body>Hello</body></html>', /<html>, is not a scenario/],
])('what cannot be read is refused with the reason (%#)', (text, message) => {
  expect(() => readPattern(text, lenient)).toThrow(message)
})

const WOOD = '<grid>\n1 2 0\n0 0 1\n</grid>'

test.each([
  [`<data><sim_type>Schelling's Model of Segregation</sim_type>${WOOD}</data>`, 'segregation'],
  [`<data simType="SpreadingFireSimulation">${WOOD}</data>`, 'fire'],
  [`<WaTorWorld>${WOOD}</WaTorWorld>`, 'wator'],
  [`<data kind="rock-paper-scissors">${WOOD}</data>`, 'rps'],
  [`<data><sim><name>Percolation</name><title>Fire water</title></sim>${WOOD}</data>`, 'percolation'],
  [`<data><title>A forest fire</title>${WOOD}</data>`, 'fire'],
  [`<data><description>Predator and prey at sea</description>${WOOD}</data>`, 'wator'],
  [`<data><type>BylsLoop</type>${WOOD}</data>`, 'table'],
  [`<simulation type="Fire" class="a.B"><meta><title>T</title></meta>${WOOD}</simulation>`, 'fire'],
])('%j names its model', (text, model) => {
  const world = open(text, lenient)
  expect([world.setup.model, rowsOf(world)]).toEqual([model, '120/001'])
})

const wood = (body: string) => `<data><type>Fire</type>\n${body}</data>`
const SIZE = '<rows>2</rows><cols>3</cols>'

test.each([
  ['a list under any name', `${SIZE}<start_with>1,2,0,0,0,1</start_with>`],
  ['lines and no size', '<init_state>1 2 0\n0 0 1</init_state><neighbors>orthogonal</neighbors>'],
  ['lines of digits', '<forest>120\n001</forest>'],
  ['rows of digits', '<cells><cellRow>120</cellRow><cellRow>001</cellRow></cells>'],
  ['rows of letters', '<row>TBE</row><row>EET</row>'],
  ['numbered rows', '<r1>1 2 0</r1><r2>0 0 1</r2>'],
  ['rows in attributes', '<row index="0" values="1, 2, 0"/><row index="1" values="0, 0, 1"/>'],
  [
    'rows of records',
    ['TREE FIRE EMPTY', 'EMPTY EMPTY TREE']
      .map((row) => `<row>${row.replace(/\w+/g, '<Cell cellType="Plain"><state>$&</state></Cell>')}</row>`)
      .join(''),
  ],
  ['cells in order', SIZE + [...'120001'].map((state) => `<cell state="${state}"/>`).join('')],
  [
    'places under any name',
    '<size_x>3</size_x><size_y>2</size_y><tree x="0" y="0"/><tree x="2" y="1"/>' +
      '<spot><loc_x>1</loc_x><loc_y>0</loc_y><class>burning</class></spot>',
  ],
  ['numbers of cells', `${SIZE}<at as="list"><state name="tree">0 5</state><state name="fire">1</state></at>`],
  ['a pattern at a place', '<grid rows="2" cols="3"><pattern row="0" col="0">1,2,0\n0,0,1</pattern></grid>'],
  ['a size beside pixels', '<grid><row>2</row><col>3</col><width>500</width></grid><cells>1 2 0 0 0 1</cells>'],
  ['a size in one', '<gridSize>3x2</gridSize><cells>1 2 0 0 0 1</cells>'],
  [
    'a key to its numbers',
    '<statemap stateNum="-1" name="EMPTY"/><statemap stateNum="0" name="TREE"/><statemap stateNum="1" name="BURNING"/>' +
      '<edge type="straight"/><row>0 1 -1</row><row>-1 -1 0</row>',
  ],
])('cells are found as %s', (_, body) => expect(rowsOf(open(wood(body), lenient))).toBe('120/001'))

test.each([
  ['<probEmpty>0.45</probEmpty><probFish>0.5</probFish>', [45, 50, 5]],
  ['<numFish>20</numFish><numberOfSharks>3</numberOfSharks>', [77, 20, 3]],
  ['<mix><state id="1" proportion="0.3"/><state id="2" proportion="0.7"/></mix>', [0, 30, 70]],
  ['<State><StateName>Shark</StateName><StatePercentage>10</StatePercentage></State>', [90, 0, 10]],
  ['<mix by="ratio"><state stateNumber="2" stateName="fish">0.25</state></mix>', [75, 25, 0]],
])('amounts are found in %s', (body, counts) => {
  const text = `<data><type>Wator</type><size>10</size>${body}</data>`
  expect(open(text, lenient).counts()).toEqual(counts)
  expect(remarksOf(text)).toMatch(/Assumed that .* means \d+%? /)
})

test.each([
  ['Fire', '<spreadRate>0.9</spreadRate><growthRate>0.1</growthRate>', { probCatch: 0.9, probGrow: 0.1 }],
  ['Fire', '<spreadRadius>7</spreadRadius>', { probCatch: 0.55 }],
  ['Wator', '<reproductionFish>5.0</reproductionFish><starveTime>4</starveTime>', { fishBreed: 5, starve: 4 }],
  ['Wator', '<sharkBreedEnergy>5</sharkBreedEnergy>', { sharkBreed: 10 }],
  ['RPS', '<threshold>2</threshold>', { threshold: 25 }],
])('the parameters of %s are found in %s by their words', (type, body, parameters) => {
  expect(readPattern(file(type, WOOD + body), lenient).setup.parameters).toMatchObject(parameters)
})

test.each([
  [`<data>${WOOD}</data>`, /^Line 1: .*no type/],
  [`<data>\n<type>Slime</type><title>Life of slime</title>${WOOD}</data>`, /^Line 2: There is no model "Slime"/],
  [`<data>\n<title>Fire ants</title>${WOOD}</data>`, /^Line 2: .*several models: fire, ants/],
])('the model of %j is asked for', (text, question) => {
  expect(() => readPattern(text, lenient)).toThrow(question)
  expect(readPattern(text, { ...lenient, model: 'wator' }).setup.model).toBe('wator')
})

test.each([
  ['<row>T ASH E</row>\n<row>E E T</row>', { ASH: 'burning' }, [2]],
  ['<grid>2 3 1\n1 1 2</grid>', { 3: 'burning', 2: 'tree', 1: 'empty' }, [2, 2, 2]],
  [`${WOOD}\n<edgeType>Klein</edgeType>`, { edgeType: 'toroidal' }, [6]],
  [`<neighbors>0;1;2</neighbors>${WOOD}`, { neighbors: 'moore' }, [2]],
])('what %j means is asked, a word at a time', (body, answers, lines) => {
  const meanings = {}
  const asked: number[] = []
  const read = () => open(wood(body), { ...lenient, meanings })
  for (let i = 0; i < lines.length; i++) {
    try {
      read()
    } catch ({ line, values: { word } }) {
      asked.push(line)
      meanings[word] = answers[word]
    }
  }
  expect([asked, meanings, rowsOf(read())]).toEqual([lines, answers, '120/001'])
})

test('numbers are ours only until they are given other meanings', () => {
  const meanings = { 0: 'tree', 1: 'empty' }
  expect(rowsOf(open(wood(WOOD), { ...lenient, meanings }))).toBe('021/110')
  expect(() => open(wood(WOOD), { ...lenient, meanings: { 0: 'ash' } })).toThrow('0 cannot be "ash"')
})
