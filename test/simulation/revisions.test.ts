import { expect, onTestFinished, test } from 'vitest'
import { loadModels, modelOf, MODELS } from '../../src/models'
import { readRoomFile } from '../../src/room/room-file'
import { example } from '../support/scenarios'
import { pack } from '../support/worlds'
import { expectAgreement } from './helpers'
import { Simulation } from './simulation'

test('a revision that drops a parameter and a layer leaves old boards as they were, and still editable', async () => {
  const old = await Simulation.gather(1)
  const { board, room } = old.devices[0]
  const edit = (board, rate: number) =>
    Promise.all([board.setParameters({ growBackRate: rate }), board.draw(pack([0, rate, 9]), 'sugar'), board.step(3)])
  await old.finish(Promise.all([board.load(example('sugarscape/movement')), edit(board, 2)]))
  const { hash } = await expectAgreement(old)
  const file = readRoomFile(await old.finish(room.toFile()))

  const released = modelOf({ model: 'sugarscape' })
  const { growBackRate, ...parameters } = released.parameters
  expect(growBackRate).toBeDefined()
  MODELS.unshift({ ...released, revision: released.revision + 1, parameters, layers: [] })
  onTestFinished(() => void MODELS.shift())
  await loadModels()

  const simulation = await Simulation.gather(2, 2)
  const [a, b] = simulation.devices
  a.room.merge({ ...file, snapshots: [] })
  expect(await expectAgreement(simulation)).toMatchObject({ hash, generation: 3 })
  await simulation.finish(edit(b.board, 3))
  expect(await expectAgreement(simulation)).toMatchObject({ generation: 6 })
  expect(a.board.state.setup).toMatchObject({ revision: released.revision, parameters: { growBackRate: 3 } })
  expect([...a.notices, ...b.notices]).toEqual([])
})
