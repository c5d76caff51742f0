// What a room does with records and messages that no sound peer of this release would send.
import fc from 'fast-check'
import { decodeAny, encodeAny } from 'lib0/buffer'
import { describe, expect, test } from 'vitest'
import * as Y from 'yjs'
import { PARTS, readRecord, VERSION } from '../../src/timeline/records'
import type { Device } from '../simulation/device'
import { expectAgreement, leads, R_PENTOMINO, startRunning } from '../simulation/helpers'
import { Simulation } from '../simulation/simulation'

/** Has another writer change the document, and gives the result to one device to pass on. */
function tamper(device: Device, change: (doc: Y.Doc) => void) {
  const doc = new Y.Doc()
  Y.applyUpdate(doc, Y.encodeStateAsUpdate(device.doc))
  doc.clientID = device.doc.store.clients.size
  change(doc)
  Y.applyUpdate(device.doc, Y.encodeStateAsUpdate(doc, Y.encodeStateVector(device.doc)))
}

const edit = (change: object) => ({
  v: VERSION,
  order: 99,
  player: 'x',
  board: 'main',
  seen: { term: '', placed: 0, tick: 0 },
  alone: false,
  change,
})
const NO_CELLS = new Uint8Array(8)
const load = (setup: object) => edit({ kind: 'load', setup, generation: 0, cells: NO_CELLS, colour: 0 })

async function busyRoom() {
  const simulation = await Simulation.gather(2)
  const [a, b] = simulation.devices
  await simulation.finish(
    Promise.all([a.board.load(R_PENTOMINO), a.board.step(5), a.board.step(-1), a.drawBlock(20, 0)]),
  )
  await b.board.fill({ x: 30, y: 0, width: 4, height: 4 }, 50)
  await b.board.setParameters({ rule: 'B36/S23' })
  await expectAgreement(simulation)
  return simulation
}

const FUTURE_DRAWING = edit({ kind: 'draw', model: 'future', cells: NO_CELLS, colour: 0 })

describe.each([0, 1])('one record, from device %i,', (index) => {
  test.each([
    ['with the highest order', 'edits', { ...edit({ kind: 'describe', about: {} }), order: 2 ** 50 }],
    ['of a later version', 'terms', { v: VERSION + 1 }],
    ['of an edit of a later version', 'edits', { ...edit({ kind: 'clear' }), v: VERSION + 1 }],
    ['of a later revision of a model', 'edits', load({ model: 'life', revision: 99, parameters: {} })],
    ['of an unknown model', 'edits', FUTURE_DRAWING],
  ])('%s harms nobody', async (_, part, record) => {
    const simulation = await busyRoom()
    tamper(simulation.devices[index], (doc) => doc.getMap(part).set('future:1', record))
    await expectUnharmed(simulation)
    const [a] = simulation.devices
    await simulation.finish(Promise.all(Array.from({ length: 12 }, (_, i) => a.board.load(`${i + 1}o!`))))
    expect(await expectAgreement(simulation)).toMatchObject({ population: 12 })
    for (const { room } of simulation.devices) expect(room.obstacle()).toBeUndefined()
  })
})

describe.each([
  ['weight', 2 ** 50, 0],
  ['time watched', 0, 2 ** 50],
])('after a term with the highest %s', (_, weight, watched) => {
  test.each(['from the present', 'from nothing'])(
    'that goes on %s, no split or crash rewinds the room',
    async (start) => {
      const simulation = await Simulation.gather(4)
      const [first] = simulation.devices
      await simulation.finish(first.drawBlock(0, 0))
      await expectAgreement(simulation)
      const from = start === 'from nothing' ? { term: '', placed: 0, tick: 0 } : first.board.position
      tamper(first, (doc) => {
        doc.getMap('terms').set('false:1', { v: VERSION, board: 'main', from, weight })
        doc.getMap('tips').set('false', { v: VERSION, terms: { 'false:1': { placed: from.placed, tick: 0, watched } } })
      })
      for (const round of [1, 2]) {
        await expectAgreement(simulation)
        const leader = simulation.devices.find((device) => device.isUp && leads(device))
        const away = simulation.devices.find((device) => device.isUp && device !== leader)
        simulation.isolate(away)
        await simulation.finish(Promise.all([away.drawBlock(10 * round, 0), leader.board.step(200)]))
        await simulation.pass(6000)
        simulation.mend()
        await simulation.pass(4000)
        leader.crash()
        expect(await expectAgreement(simulation)).toMatchObject({ generation: 200 * round, population: 4 + 4 * round })
      }
    },
  )
})

test('a newer release that is present, and has written, stops the others until it leaves', async () => {
  const simulation = await Simulation.gather(3)
  const [newer, ...others] = simulation.devices
  await startRunning(simulation)
  const session = newer.room['session']
  const news = session.news.bind(session)
  session.news = () => ({ ...news(), knows: news().knows + 1 })
  await simulation.pass(1000)
  expect(others[0].room.obstacle()).toBeUndefined()

  tamper(newer, (doc) => doc.getMap('terms').set('future:1', { v: VERSION + 1 }))
  await simulation.pass(500)
  for (const device of others) {
    expect(device.room.obstacle()).toBe('outdated')
    await expect(device.drawBlock(0, 0)).rejects.toThrow('Reload')
    expect(() => device.room.setName('Other')).toThrow('Reload')
  }
  newer.crash()
  await simulation.pass(3000)
  await others[0].drawBlock(0, 0)
  expect(await expectAgreement(simulation)).toMatchObject({ population: 4 })
})

test('work that a newer release has left asks for an update, and the room goes on', async () => {
  const simulation = await Simulation.gather(1)
  const [device] = simulation.devices
  tamper(device, (doc) => {
    doc.getMap('edits').set('future:1', FUTURE_DRAWING)
    doc.getMap('placements').set('future:2/1', { v: VERSION, edit: 'future:1', tick: 0, applied: true })
  })
  await device.drawBlock(0, 0)
  expect([device.room.obstacle(), (await device.summary()).population]).toEqual(['newerWork', 4])
})

test.each([
  ['a rule that does not parse', edit({ kind: 'set', model: 'life', parameters: { rule: 'B9/S' } })],
  ['a rule in another spelling', edit({ kind: 'set', model: 'life', parameters: { rule: '23/3' } })],
  ['a load that leaves a parameter out', load({ model: 'life', revision: 1, parameters: {} })],
  [
    'cells that are cut short',
    edit({ kind: 'draw', model: 'life', cells: Uint8Array.of(...NO_CELLS, 0x80), colour: 0 }),
  ],
  [
    'a run of 2^32 cells',
    edit({ kind: 'draw', model: 'life', cells: Uint8Array.of(...NO_CELLS, 128, 128, 128, 128, 64, 0), colour: 0 }),
  ],
  [
    'a state that no model has',
    edit({ kind: 'draw', model: 'life', cells: Uint8Array.of(...NO_CELLS, 2, 0, 128, 2, 0), colour: 0 }),
  ],
  ['an endless speed', edit({ kind: 'speed', speed: Infinity })],
  ['a change of no known kind', edit({ kind: 'explode' })],
  ['a shared type', new Y.Text('hello')],
])('%s is a no-op on every peer, with a notice', async (_, record) => {
  const simulation = await busyRoom()
  const [a, b] = simulation.devices
  const { hash } = await a.summary()
  tamper(b, (doc) => doc.getMap('edits').set('stranger:1', record))
  expect(await expectAgreement(simulation)).toMatchObject({ hash })
  for (const { notices } of [a, b]) expect(notices).toMatchObject([{ error: { code: 'badMessage' } }])
})

test("a restore to nowhere, or with a wrong hash, is skipped, and holds up none of its author's drawings", async () => {
  const simulation = await Simulation.gather(2)
  const restore = (to: object) => edit({ kind: 'restore', to, hash: '0'.repeat(16) })
  tamper(simulation.devices[1], (doc) => {
    doc.getMap('edits').set('stranger:1', restore({ term: 'nobody:1', placed: 1, tick: 0 }))
    doc.getMap('edits').set('stranger:2', restore({ term: '', placed: 0, tick: 5 }))
    doc
      .getMap('edits')
      .set('stranger:3', edit({ kind: 'draw', model: 'life', cells: Uint8Array.of(...NO_CELLS, 0, 0), colour: 0 }))
  })
  await simulation.pass(11_000)
  expect(await expectAgreement(simulation)).toMatchObject({ generation: 0, population: 1 })
})

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.uint8Array({ maxLength: 16 }),
  fc.nat(9),
  fc.constantFrom(-1, 0, 1, 0.5, NaN, 2 ** 53, '', '__proto__', 'main', true, undefined),
)

/** Replaces one value, at any depth, so that the rest still looks right. */
function mutate(value: unknown, choices: number[], replacement: unknown) {
  const keys = value && typeof value === 'object' && !(value instanceof Uint8Array) ? Object.keys(value) : []
  if (keys.length === 0 || choices.length === 0) return replacement
  const key = keys[choices[0] % keys.length]
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: mutate(value[key], choices.slice(1), replacement),
  })
}

const mutation = fc.record({
  which: fc.nat(),
  path: fc.array(fc.nat(), { maxLength: 4, size: 'max' }),
  replacement: junk,
})

/** After any of it, old peers and a newcomer must agree, and a new drawing must land. */
async function expectUnharmed(simulation: Simulation) {
  const devices = [...simulation.devices, simulation.addDevice().open()]
  await simulation.pass(12_000)
  await simulation.finish(Promise.all([devices[0].board.pause(), devices[0].drawBlock(-500, -500)]))
  await simulation.pass(8000)
  const summaries = await simulation.finish(Promise.all(devices.map(({ board }) => board.summary())))
  expect(summaries).toMatchObject(devices.map(() => ({ hash: summaries[0].hash, pending: 0, running: false })))
  expect(devices.filter(leads)).toHaveLength(1)
  expect((await devices[2].cells()).has('-500,-500')).toBe(true)
  const errors = devices.flatMap(({ notices }) => notices).flatMap(({ error }) => error ?? [])
  expect(errors.filter(({ code }) => code !== 'badMessage')).toEqual([])
}

test('mutated, overwritten and deleted records harm nobody', async () => {
  const tampering = fc.record({
    mutation,
    part: fc.constantFrom(...PARTS, 'placements'),
    how: fc.constantFrom('add', 'add', 'overwrite', 'delete'),
  })
  const tried = new Set()
  const property = fc.asyncProperty(fc.array(tampering, { minLength: 1, maxLength: 6 }), async (tamperings) => {
    const simulation = await busyRoom()
    for (const [i, { mutation, part, how }] of tamperings.entries()) {
      tamper(simulation.devices[i % 2], (doc) => {
        const records = [...doc.getMap(part)]
        const [key, record] = records[mutation.which % records.length] ?? ['stranger', { v: VERSION }]
        const mutated = mutate(record, mutation.path, mutation.replacement)
        tried.add(`${how} ${part} ${readRecord(part, key, mutated) === 'invalid' ? 'invalid' : 'valid'}`)
        if (how === 'delete') doc.getMap(part).delete(key)
        else doc.getMap(part).set(how === 'add' ? key.replace(/^\w+/, 'stranger') : key, mutated)
      })
      await simulation.pass(100)
    }
    await expectUnharmed(simulation)
  })
  await fc.assert(property, { seed: 1, numRuns: 150, endOnFailure: true })
  // A mutation that leaves a record valid is the one that could do harm.
  for (const part of ['edits', 'terms', 'placements']) {
    expect([...tried]).toEqual(expect.arrayContaining([`add ${part} valid`, `overwrite ${part} valid`]))
  }
})

test('mutated and random messages harm nobody', async () => {
  const property = fc.asyncProperty(
    fc.array(fc.oneof(mutation, fc.uint8Array()), { minLength: 1, maxLength: 20 }),
    async (frames) => {
      const simulation = await busyRoom()
      const [a, b] = simulation.devices
      const heard = [
        [2, { type: 'want', request: 0, position: a.board.position, length: 9 }],
        [2, { type: 'forwarded', beats: [['stranger', 1, NO_CELLS]] }],
        [2, { type: 'hears', sessions: [a.session] }],
        [2, { type: 'hands', changes: [[a.session, 1, { board: 'main', at: [0, 0] }]] }],
        [
          2,
          {
            type: 'snapshot',
            request: 0,
            snapshot: { board: 'main', position: a.board.position, hash: '0'.repeat(16), bytes: NO_CELLS },
          },
        ],
      ]
      const { message } = b.mesh.events
      b.mesh.events.message = (peer, bytes) => (heard.push(decodeAny(bytes)), message(peer, bytes))
      await simulation.pass(500)
      b.mesh.events.message = message
      for (const frame of frames) {
        const bytes =
          frame instanceof Uint8Array
            ? frame
            : encodeAny(mutate(heard[frame.which % heard.length], [1, ...frame.path], frame.replacement))
        a.mesh.send(b.session, 'live', bytes)
        b.mesh.send(a.session, 'live', bytes)
        await simulation.pass(30)
      }
      await expectUnharmed(simulation)
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 80, endOnFailure: true })
})
