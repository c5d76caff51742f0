import { expect, test } from 'vitest'
import { LIMITS } from '../../src/world/limits'
import { expectAgreement, R_PENTOMINO, startRunning } from './helpers'
import { Simulation } from './simulation'

test('the 33rd session may watch, and edit once another has left', async () => {
  const simulation = await Simulation.gather(LIMITS.sessions)
  const extra = simulation.addDevice().open()
  await simulation.until(() => extra.room.status().sessions === LIMITS.sessions + 1)
  await expect(extra.drawBlock(0, 0)).rejects.toThrow('limit of 32')
  expect(simulation.devices.filter(({ room }) => room.obstacle())).toEqual([extra])

  simulation.devices[5].crash()
  await simulation.pass(2500)
  await extra.drawBlock(0, 0)
  expect(await expectAgreement(simulation)).toMatchObject({ population: 4 })
})

test('a 17th board is refused', async () => {
  const simulation = await Simulation.gather(1)
  const [device] = simulation.devices
  const { room, board } = device
  const openAnother = async () => {
    await board.clear()
    await simulation.pass(100)
    await simulation.finish(room.openTimeline(board.position))
  }
  for (let i = 1; i < LIMITS.boards; i++) await openAnother()
  await expect(openAnother()).rejects.toThrow('limit of 16 boards')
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
  const { run } = leader.worlds
  leader.worlds.run = (slot, job) => {
    const progress = run.call(leader.worlds, slot, job)
    return { ...progress, memoryBytes: leader.worlds.summary(slot).population > 100 ? LIMITS.worldBytes + 1 : 0 }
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
