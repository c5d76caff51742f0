import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { encodeMessage, MOST_PEERS } from '../../src/room/peers/messages'
import { LIMITS } from '../../src/world/limits'
import { expectAgreement, R_PENTOMINO, startRunning } from './helpers'
import { Simulation } from './simulation'

test('the 129th session may watch, and edit once another has left', async () => {
  const simulation = await Simulation.gather(2)
  const [a, b] = simulation.devices
  // So many real tabs would take minutes, so the first player only says that they have them.
  const [beat] = b.room['session'].presence.others()
  const haveTabs = async (count: number, serial: number) => {
    for (let i = 1; i < count; i++) a.mesh.send(b.session, 'live', encodeMessage({ ...beat, session: `z${i}`, serial }))
    await simulation.pass(1200)
  }
  await haveTabs(LIMITS.sessions, 0)
  await expect(b.drawBlock(0, 0)).rejects.toThrow('limit of 128')
  await haveTabs(LIMITS.sessions - 1, 1)
  expect(b.room.status().sessions).toBe(LIMITS.sessions)
  await b.drawBlock(0, 0)
  expect(await expectAgreement(simulation)).toMatchObject({ population: 4 })
})

test('a 129th board is refused', async () => {
  const simulation = await Simulation.gather(1)
  const [device] = simulation.devices
  const { room, board } = device
  const openAnother = async () => {
    await board.clear()
    await simulation.pass(100)
    await simulation.finish(room.openTimeline(board.position))
  }
  for (let i = 1; i < LIMITS.boards; i++) await openAnother()
  await expect(openAnother()).rejects.toThrow('limit of 128 boards')
  expect(room.boards).toHaveLength(LIMITS.boards)
})

test('a full document refuses local edits, but not a pause or a merge', async () => {
  const simulation = await Simulation.gather(2)
  const [a, b] = simulation.devices
  b.room.setOnline(false)
  await b.drawBlock(0, 0)
  const pad = (key: string, share: number) =>
    a.doc.getMap('padding').set(key, new Uint8Array(LIMITS.documentBytes * share))

  pad('most', 15 / 16)
  expect(a.room.obstacle()).toBe('nearlyFull')
  await a.drawBlock(5, 0)
  await startRunning(simulation)
  pad('rest', 1 / 16)
  expect(a.room.obstacle()).toBe('roomFull')
  await expect(a.drawBlock(10, 0)).rejects.toThrow('limit of 64 MB')
  await expect(simulation.finish(a.board.undo())).rejects.toThrow('limit of 64 MB')
  expect(a.board.running).toBe(true)
  await simulation.finish(a.board.pause())
  await simulation.until(() => !a.board.running)
  await expect(a.board.play()).rejects.toThrow('limit of 64 MB')

  b.room.setOnline(true)
  expect(await expectAgreement(simulation)).toMatchObject({ population: 8 })
})

test('a room is not called full for what its document has forgotten, in this visit or the next', async () => {
  const simulation = await Simulation.gather(1)
  const [device] = simulation.devices
  const overwrite = (part: string) => {
    for (let i = 0; i < 9; i++) device.doc.getMap(part).set('key', new Uint8Array(LIMITS.documentBytes / 8))
  }
  for (const fill of [() => overwrite('padding'), () => overwrite('tips'), () => (device.crash(), device.open())]) {
    fill()
    expect(device.room.obstacle()).toBeUndefined()
    await simulation.finish(device.drawBlock(0, 0))
    await simulation.pass(100)
  }
})

test('a board that runs adds nothing to the estimate of its room, so it never has to be measured', async () => {
  const simulation = await Simulation.gather(2)
  await startRunning(simulation)
  const estimates = () => simulation.devices.map(({ room }) => room['session'].document.size.estimate)
  const before = estimates()
  await simulation.pass(60_000)
  expect(estimates()).toEqual(before)
})

test('a board that outgrows its memory pauses for everyone, says why, and can be cleared', async () => {
  const simulation = await Simulation.gather(2)
  const [leader, follower] = simulation.devices
  const { call } = leader.worlds
  leader.worlds.call = async (id, method, args) => {
    const result = await call(id, method, args)
    if (method === 'run') {
      result.isOutgrown = (await call(id, 'summary', [])).population > 100
      result.memoryBytes = result.isOutgrown ? LIMITS.worldBytes + 1 : 0
    }
    return result
  }
  await simulation.finish(leader.board.load(R_PENTOMINO))
  await startRunning(simulation, 50)
  expect(follower.board.state).toMatchObject({ playing: false, pausedFor: 'outOfMemory' })
  await expect(leader.drawBlock(900, 900)).rejects.toThrow('limit of 1024 MB')

  await follower.board.clear()
  await simulation.pass(500)
  await startRunning(simulation)
  expect(follower.board.state).toMatchObject({ playing: true, pausedFor: undefined })
})

test('a peer that invents sessions fills no table past its bound, and those who are there stay', async () => {
  const simulation = await Simulation.gather(2)
  const [a, b] = simulation.devices
  const news = { player: 'x', standing: 'hidden', ready: false, leaving: false, digest: '0'.repeat(16) }
  for (let i = 0; i < 4 * MOST_PEERS; i++) {
    const beat = { type: 'beat', session: `made-up-${i}`, serial: 0, leads: [], doubts: [], ...news }
    for (const message of [beat, { type: 'hands', changes: [[beat.session, 0, { at: [0, 0] }]] }])
      b.mesh.send(a.session, 'live', encodeMessage(message))
  }
  await simulation.pass(200)
  const { presence, hands } = a.room['session']
  expect([presence['peers'].size, hands['theirs'].size]).toEqual([MOST_PEERS, MOST_PEERS])
  expect(a.room.status().sessions).toBe(2)

  await simulation.pass(2500)
  simulation.addDevice().open()
  await simulation.until(() => a.room.status().sessions === 3)
})

test('updates that can never be applied are not kept past the limit of a room', async () => {
  const simulation = await Simulation.gather(2)
  const [a, b] = simulation.devices
  const stranger = new Y.Doc()
  stranger.getMap('padding').set('never sent', 1)
  stranger.on('update', (update) => b.mesh.sendUpdate(a.session, update))
  const pendingAfter = async (key: string) => {
    stranger.getMap('padding').set(key, new Uint8Array(LIMITS.documentBytes * 0.6))
    await simulation.pass(2000)
    return a.doc.store.pendingStructs !== null
  }
  expect([await pendingAfter('first'), await pendingAfter('second')]).toEqual([true, false])
})
