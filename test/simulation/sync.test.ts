import { describe, expect, test } from 'vitest'
import { expectAgreement, leads, withoutNews } from './helpers'
import { Simulation } from './simulation'

/** Leaves the kind of a sync message, and makes nonsense of its update. */
const spoilt = (message: Uint8Array) => Uint8Array.of(...message.subarray(0, 2), 3, 9, 9, 9)
const isRequest = (message: Uint8Array) => message[1] === 0

test('a first sync that cannot be read is reported, does not count, and is tried again now and then', async () => {
  const simulation = await Simulation.gather(1)
  const [a] = simulation.devices
  await simulation.finish(a.drawBlock(0, 0))
  let answers = 0
  const { spoil } = simulation.wires
  simulation.wires.spoil = (lane, bytes, to) => {
    if (lane !== 'document' || to !== 1 || isRequest(bytes)) return bytes
    answers += Number(bytes[1] === 1)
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
  simulation.wires.spoil = (lane, bytes) => (lane === 'document' && bytes[1] === 2 ? spoilt(bytes) : bytes)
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

describe('a writer has sent a drawing, but not the update before it', () => {
  async function strandDrawing(isLeader: boolean) {
    const simulation = await Simulation.gather(3)
    const writer = simulation.devices.find((device) => leads(device) === isLeader)
    const { spoil } = simulation.wires
    simulation.wires.spoil = (lane, bytes) => (lane === 'document' && bytes[1] > 0 ? withoutNews(bytes) : bytes)
    writer.drawBlock(0, 0)
    await simulation.pass(100)
    simulation.wires.spoil = (lane, bytes) => (lane === 'document' && bytes[1] === 1 ? withoutNews(bytes) : bytes)
    writer.drawBlock(5, 5)
    await simulation.pass(100)
    return { simulation, writer, mend: () => (simulation.wires.spoil = spoil) }
  }

  test.each(['leader', 'follower'])('it lands though that %s never comes back', async (role) => {
    const { simulation, writer, mend } = await strandDrawing(role === 'leader')
    writer.crash()
    mend()
    await simulation.pass(15_000)
    expect(await expectAgreement(simulation)).toMatchObject({ population: 4 })
  })

  test('nothing is written twice while the writer can still supply it', async () => {
    const { simulation, writer, mend } = await strandDrawing(false)
    await simulation.pass(15_000)
    for (const { doc } of simulation.devices) expect(doc.getMap('edits').size).toBe(doc === writer.doc ? 2 : 0)
    mend()
    expect(await expectAgreement(simulation)).toMatchObject({ population: 8 })
  })

  test('it lands once if the writer was only cut off', async () => {
    const { simulation, writer, mend } = await strandDrawing(false)
    simulation.isolate(writer)
    await simulation.pass(15_000)
    mend()
    simulation.mend()
    await simulation.pass(10_000)
    expect(await expectAgreement(simulation)).toMatchObject({ population: 8 })
    expect((await simulation.finish(writer.board.history())).filter(({ kind }) => kind === 'draw')).toHaveLength(2)
  })
})
