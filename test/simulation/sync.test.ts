import { expect, test } from 'vitest'
import { expectAgreement, leads, withoutNews } from './helpers'
import { Simulation } from './simulation'

/** Leaves the kind of a sync message, and makes nonsense of its update. */
const spoilt = (message: Uint8Array) => Uint8Array.of(...message.subarray(0, 2), 3, 9, 9, 9)
const [ANSWER, UPDATE] = [1, 2]
const isRequest = (message: Uint8Array) => message[1] === 0

test('a first sync that cannot be read is reported, does not count, and is tried again now and then', async () => {
  const simulation = await Simulation.gather(1)
  const [a] = simulation.devices
  await simulation.finish(a.drawBlock(0, 0))
  let answers = 0
  const { spoil } = simulation.wires
  simulation.wires.spoil = (lane, bytes, to) => {
    if (lane !== 'document' || to !== 1 || isRequest(bytes)) return bytes
    answers += Number(bytes[1] === ANSWER)
    return spoilt(bytes)
  }
  const b = simulation.addDevice().open()
  await simulation.pass(20_000)
  expect([b.mesh.firstSyncWith(a.session), b.room.connection()]).toEqual(['failed', 'joining'])
  expect(b.notices).toMatchObject([{ error: { code: 'badMessage' } }])
  expect(answers).toBe(3)
  await simulation.finish(b.drawBlock(5, 5))
  expect(await b.summary()).toMatchObject({ population: 4 })

  simulation.wires.spoil = spoil
  await simulation.until(() => b.room.connection() === 'connected')
  expect(await expectAgreement(simulation)).toMatchObject({ population: 8 })
})

test('an update that cannot be read is reported, and fetched again', async () => {
  const simulation = await Simulation.gather(2)
  const [a, b] = simulation.devices
  simulation.wires.spoil = (lane, bytes) => (lane === 'document' && bytes[1] === UPDATE ? spoilt(bytes) : bytes)
  await simulation.finish(a.drawBlock(0, 0))
  await simulation.until(() => b.notices.length > 0)
  expect(b.notices).toMatchObject([{ error: { code: 'badMessage' } }])
  await simulation.pass(4000)
  expect(await b.summary()).toMatchObject({ population: 4 })
})

test("a newcomer's unreadable answer does not make the room's holder seem to be joining", async () => {
  const simulation = await Simulation.gather(1)
  const [a] = simulation.devices
  simulation.wires.spoil = (lane, bytes, to) => (lane === 'document' && to === 0 && bytes[1] ? spoilt(bytes) : bytes)
  const b = simulation.addDevice().open()
  await simulation.until(() => a.mesh.firstSyncWith(b.session) === 'failed')
  await simulation.pass(1000)
  expect(a.room.connection()).toBe('connected')
})

test.each(['leader', 'follower'])(
  'the acts of a %s that crashed land in their order, though a later one came first',
  async (role) => {
    const simulation = await Simulation.gather(3)
    await expectAgreement(simulation)
    const writer = simulation.devices.find((device) => leads(device) === (role === 'leader'))
    const { spoil } = simulation.wires
    const lose = (...kinds) =>
      (simulation.wires.spoil = (lane, bytes) =>
        lane === 'document' && kinds.includes(bytes[1]) ? withoutNews(bytes) : bytes)
    lose(ANSWER, UPDATE)
    await simulation.finish(writer.drawBlock(0, 0))
    await simulation.pass(100)
    lose(ANSWER)
    await simulation.finish(writer.board.moveRegion({ x: 0, y: 0, width: 2, height: 2 }, { x: 9, y: 0 }))
    await simulation.pass(100)
    writer.crash()
    simulation.wires.spoil = spoil
    await simulation.pass(30_000)
    expect(simulation.devices.find(({ isUp }) => isUp).doc.store.pendingStructs).not.toBeNull()
    writer.open()
    await simulation.pass(8000)
    expect(await expectAgreement(simulation)).toMatchObject({ population: 4, bounds: { x: 9, y: 0 } })
  },
)
