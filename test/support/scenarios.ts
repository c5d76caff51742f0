import { readdirSync, readFileSync } from 'node:fs'

const MODELS = new URL('../../src/models/', import.meta.url)

/** The bundled scenarios, read from the disk, so that the browser tests can use them too. */
export const EXAMPLE_FILES = readdirSync(MODELS, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.xml'))
  .sort()
  .map((path) => ({
    id: path.replace('/examples', '').replace('.xml', ''),
    text: readFileSync(new URL(path, MODELS), 'utf8'),
  }))

export const example = (id: string) => EXAMPLE_FILES.find((file) => file.id === id).text

export const ABOUT = '<title>T</title><author>A</author><description>D</description>'

export function scenario(type: string, body: string, parameters: Record<string, unknown> = {}) {
  const tags = Object.entries(parameters).map(([name, value]) => `<parameter name="${name}" value="${value}"/>`)
  return `<simulation version="1" type="${type}">${ABOUT}<parameters>${tags.join('')}</parameters>${body}</simulation>`
}

export const gridTag = (width: number, height: number, edges = 'finite') =>
  `<grid width="${width}" height="${height}" edges="${edges}"/>`

export const rowsTag = (rows: string) =>
  `<cells>${rows
    .split('/')
    .map((row) => `<row>${row}</row>`)
    .join('')}</cells>`

/** An amount is a count, or a text like "50%". */
export function randomTag(amounts: Record<string, number | string>) {
  const states = Object.entries(amounts).map(
    ([name, amount]) => `<state name="${name}" ${typeof amount === 'number' ? 'count' : 'percent'}="${amount}"/>`,
  )
  return `<random>${states.join('')}</random>`
}

const small = (type: string, amounts, parameters = {}, edges = 'toroidal') =>
  scenario(type, gridTag(37, 21, edges) + randomTag(amounts), parameters)

/** A small, busy board for each model and each of its versions, and a change of parameter that matters to it. */
export const SPECIMENS = [
  ['life', small('life', { alive: '40%' }), { rule: 'B36/S23' }],
  ['life, on the plane', small('life', { alive: '40%' }, {}, 'unbounded'), { rule: '23/3/4' }],
  ['life, with mirrors', small('life', { alive: '40%' }, { rule: '345/2/4' }, 'mirror'), { rule: 'B2a3/S23' }],
  ['async-life, actors', small('async-life', { alive: '40%' }, {}, 'mirror'), { scheme: 'local-clock' }],
  ['async-life, random', small('async-life', { alive: '40%' }, { scheme: 'random' }), { scheme: 'actors' }],
  ['async-life, alpha', small('async-life', { alive: '40%' }, { scheme: 'alpha' }), { alpha: 0.9 }],
  [
    'async-life, clocks',
    small('async-life', { alive: '40%' }, { scheme: 'local-clock', order: 'picks' }),
    { rule: 'B36/S23' },
  ],
  ['fire', small('fire', { tree: '70%', burning: 5 }, { probGrow: 0.05, probLightning: 0.001 }), { probCatch: 0.9 }],
  [
    'percolation',
    small('percolation', { open: '55%', filled: 2 }, { neighborhood: 'vonNeumann' }),
    { neighborhood: 'moore' },
  ],
  ['segregation', small('segregation', { a: '45%', b: '45%' }, { threshold: 80 }), { threshold: 50 }],
  ['wator', small('wator', { fish: '40%', shark: '5%' }), { sharkBreed: 2 }],
  ['sand', small('sand', { sand: '20%', water: '20%', metal: '5%' }, {}, 'finite'), { slide: true }],
  ['rps', small('rps', { 1: '25%', 2: '25%', 3: '25%' }, { states: 4, threshold: 25 }), { states: 3 }],
  ['ants, mason', small('ants', { nest: 3, food: 9, obstacle: '5%' }, {}, 'finite'), { preset: 'paper' }],
  ['ants, paper', small('ants', { nest: 3, food: 9, obstacle: '5%' }, { preset: 'paper' }), { ants: 10 }],
  ['table', small('table', { 3: '60%', 1: 5 }, { rule: 'WireWorld' }), { rule: 'Byl-Loop' }],
  ['sugarscape, movement', small('sugarscape', { agent: 150 }), { growBackInterval: 3 }],
  [
    'sugarscape, reproduction',
    small('sugarscape', { agent: 150 }, { preset: 'reproduction' }),
    { preset: 'replacement' },
  ],
].map(([name, text, change]) => ({ name, text, change }))
