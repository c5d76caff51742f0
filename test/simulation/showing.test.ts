import { expect, test } from 'vitest'
import { colourOfHue } from '../../src/room/players/identity'
import { gridTag, rowsTag, scenario } from '../support/scenarios'
import { colourOf } from './helpers'
import { Simulation } from './simulation'

async function alone(text: string) {
  const simulation = await Simulation.gather(1)
  const { board } = simulation.devices[0]
  await simulation.finish(board.load(text))
  return { simulation, board }
}

test.each([
  ['ants', '1 1 1 1/0 2 0 3/1 1 1 1', 5],
  ['sand', '2 0 3 0/0 0 0 0/1 1 1 1', 2],
  ['percolation', '2 1 0 1/0 0 0 1/1 1 1 1', 2],
])('the population of %s leaves out its scenery', async (model, rows, population) => {
  const { simulation, board } = await alone(scenario(model, gridTag(4, 3) + rowsTag(rows)))
  await simulation.finish(board.step(5))
  await simulation.pass(500)
  expect(await simulation.finish(board.summary())).toMatchObject({ generation: 5, population })
  const picture = await simulation.finish(board.picture({ x: 0, y: 0, width: 4, height: 3, block: 1 }))
  expect(picture.population).toBe(population)
})

test('a board is saved at the speed that it has, and not at its scenario’s', async () => {
  const { simulation, board } = await alone(scenario('life', `<display speed="30"/>${rowsTag('1 1 1')}`))
  await simulation.finish(board.setSpeed(5))
  expect(await simulation.finish(board.export('xml'))).toContain('<display speed="5"/>')
  expect((await simulation.finish(board.pattern())).notes.speed).toBe(5)
})

test('a look back is written, identified and read as it shows the board', async () => {
  const { simulation, board } = await alone('3o5bo!')
  const region = { x: 0, y: -1, width: 9, height: 3 }
  const ask = (shown) => simulation.finish(Promise.all([shown.export('rle'), shown.identify(), shown.cellsIn(region)]))
  const then = await ask(board)
  await simulation.finish(board.step(3))
  await simulation.pass(500)
  const lookback = board.lookBack()
  void lookback.seek(0)
  expect(await ask(lookback)).toEqual(then)
  expect(await ask(board)).not.toEqual(then)
})

test('a colour that would vanish on a light or a dark board becomes the nearest that shows', async () => {
  const [device] = (await Simulation.gather(1)).devices
  const taken = ['#ffffff', '#ffff00', '#000000', '#00ff00', '#0000ff', '#123456'].map((colour) => {
    device.room.setColour(colour)
    return colourOf(device)
  })
  expect(taken).toEqual(['#b5b5b5', '#cbcb00', '#505050', '#00ff00', '#0000ff', '#123456'])
  for (let hue = 0; hue < 360; hue++) {
    const given = `#${colourOfHue(hue).toString(16).padStart(6, '0')}`
    device.room.setColour(given)
    expect(colourOf(device)).toBe(given)
  }
})
