import { expect, test, untilAgreed } from './fixtures'

const GUN = '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!'

// Retakes the README's picture.
test('screenshot', async ({ gather }) => {
  const players = await gather(3)
  const [a, b, c] = players
  for (const [i, colour] of ['#f0476b', '#2496ed', '#e99314'].entries()) {
    await players[i].page.evaluate((colour) => window.lifemesh.room.setColour(colour), colour)
  }
  await a.page.setViewportSize({ width: 1280, height: 720 })
  await a.board('paste', GUN, -66, -30)
  await b.board('fill', { x: -8, y: -22, width: 34, height: 40 }, 35, 7)
  await c.board('fill', { x: 26, y: -14, width: 34, height: 40 }, 35, 8)
  await a.board('fill', { x: 4, y: 12, width: 22, height: 16 }, 35, 9)
  await untilAgreed(players)
  await a.board('step', 120)
  await a.untilGeneration(120)
  await untilAgreed(players)
  await a.press('Fit the pattern')
  await a.page.mouse.move(640, 360)
  await a.page.mouse.wheel(0, -80)
  for (const other of [b, c]) await other.press('Fit the pattern')

  await b.press('Select')
  await b.stroke([-3, -6], [4, 0])
  await c.press('Patterns')
  await c.press('Pulsar')
  await c.page.mouse.move(260, 460)
  await a.press('3 players here')
  await expect(a.page.getByTestId('cursor')).toHaveCount(2)
  await expect(a.page.getByText('Share of the living cells')).toBeVisible()
  await a.page.getByText('Here now').click()
  await a.page.screenshot({ path: 'docs/screenshot.png' })
})
