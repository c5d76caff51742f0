import { example } from '../support/scenarios'
import { expect, test } from './fixtures'

const softly = expect.configure({ soft: true })
const PHONE = { hasTouch: true, isMobile: true, reducedMotion: 'reduce' } as const

/** The controls and figures that lie off the screen, or under something else. Those that scroll are judged by their box. */
const covered = (within: string) =>
  [...document.querySelectorAll(`${within} :is(button, input, dd, aside):not(aside *, .notes button)`)].flatMap(
    (control) => {
      const { left, top, right, bottom, width } = control.getBoundingClientRect()
      const corners = [left + 6, right - 6].flatMap((x) =>
        [top + 6, bottom - 6].map((y) => document.elementFromPoint(x, y)),
      )
      return width === 0 || corners.every((hit) => control.contains(hit))
        ? []
        : control.ariaLabel || control.textContent
    },
  )

test('nothing covers a control on any screen, and no message does', async ({ newPlayer }) => {
  const player = await (await newPlayer(PHONE)).createRoom()
  const { page } = player
  await player.board('load', example('fire/spark'))
  await expect(page.getByRole('complementary')).toBeVisible()
  await player.press('Select')
  const message = page.locator('[data-sonner-toast]')
  for (const [width, height] of [
    [1280, 760],
    [390, 844],
    [844, 390],
    [750, 342],
    [667, 331],
  ]) {
    await page.setViewportSize({ width, height })
    await page.keyboard.press('b')
    await expect(message.first()).toBeInViewport({ ratio: 1 })
    await softly.poll(() => page.evaluate(covered, 'main'), `${width}x${height}`).toEqual([])
    await player.press('1 player here')
    await softly.poll(() => page.evaluate(covered, '[role=dialog] .row:first-child'), `${width}x${height}`).toEqual([])
    await page.getByRole('button', { name: '1 player here' }).click()
  }
})

test('on a touch screen a stamp shows before the touch, and not once it is placed', async ({ newPlayer }) => {
  const player = await (await newPlayer({ ...PHONE, viewport: { width: 384, height: 832 } })).createRoom()
  const { page } = player
  const tap = (name: string) => page.getByRole('button', { name, exact: true }).tap()
  const hasFaintCells = () =>
    page.getByLabel('The board', { exact: true }).evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
      return data.filter((alpha, i) => i % 4 === 3 && Math.abs(alpha - 0.6 * 255) < 2).length > 4 * 12 * 12
    })
  await tap('Patterns')
  await tap('Glider')
  await expect.poll(hasFaintCells).toBe(true)
  await page.touchscreen.tap(100, 250)
  await expect(page.getByTestId('population')).toHaveText('5')
  await expect.poll(hasFaintCells).toBe(false)
})
