import { expect, test, vi } from 'vitest'
import { encodeMessage } from '../../src/room/peers/messages'
import { pack } from '../support/worlds'
import { Simulation } from './simulation'

const HAND = {
  board: 'main',
  at: [1.5, 2],
  selection: { x: 0, y: 0, width: 2, height: 2 },
  work: { cells: pack([0, 0, 3]) },
}

test('a hand reaches a newcomer and a peer with no direct link, is not saved, and goes with its owner', async () => {
  const simulation = await Simulation.gather(2)
  const [a, b] = simulation.devices
  a.room.hands.show(HAND)
  const c = simulation.addDevice()
  simulation.cut(a, c)
  simulation.cut(c, a)
  c.open()
  await simulation.pass(5000)
  const { documentBytes } = a.room.status()
  a.room.hands.show({ at: [7, 7], selection: null })
  await simulation.pass(500)
  for (const { room } of [b, c]) expect(room.hands.others()).toMatchObject([{ ...HAND, at: [7, 7], selection: null }])
  expect(a.room.status()).toMatchObject({ documentBytes })
  a.crash()
  await simulation.pass(3000)
  expect(b.room.hands.others()).toEqual([])
})

test('a cursor that never rests is sent ten times a second, without the rest of the hand', async () => {
  const simulation = await Simulation.gather(2)
  const [a, b] = simulation.devices
  a.room.hands.show(HAND)
  await simulation.pass(1000)
  const receive = vi.spyOn(b.room.hands, 'receive')
  for (let frame = 1; frame <= 125; frame++) {
    a.room.hands.show({ ...HAND, at: [frame, 0] })
    await simulation.pass(16)
  }
  await simulation.pass(500)
  expect(receive.mock.calls.length).toBeLessThanOrEqual(22)
  expect(receive).toHaveBeenLastCalledWith(a.session, { type: 'hand', at: [125, 0] })
})

test.each([{ at: [NaN, 0] }, { view: { x: 0, y: 0, width: 0, height: 1 } }, { work: { cells: Uint8Array.of(1) } }])(
  'a hand like %j is refused',
  async (parts) => {
    const simulation = await Simulation.gather(2)
    const [a, b] = simulation.devices
    a.mesh.send(b.session, 'live', encodeMessage({ type: 'hand', ...parts }))
    await simulation.pass(500)
    expect([b.room.hands.others(), b.notices]).toMatchObject([[], [{ error: { code: 'badMessage' } }]])
  },
)
