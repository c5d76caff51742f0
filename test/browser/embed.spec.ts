import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, test as base } from './fixtures'

const GLIDER = 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!'

/** Opens a page of another origin, with the script and this body. */
const test = base.extend<{ host(body: string): Promise<void> }>({
  host: async ({ server, page }, use) => {
    let html = ''
    const http = createServer((_, response) =>
      response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(html),
    )
    await once(http.listen(0, '127.0.0.1'), 'listening')
    await use(async (body) => {
      html = `<!doctype html><html lang="en"><script type="module" src="${server.url}embed.js"></script>${body}`
      await page.goto(`http://127.0.0.1:${http.address().port}/`)
    })
    http.close().closeAllConnections()
  },
})

const generationOf = (board) => board.evaluate((element) => element.generation)

test('a page of another origin plays 20 boards for under 100 KB, and those out of sight sleep @long', async ({
  page,
  host,
  server,
}) => {
  const sizes = []
  page.on(
    'response',
    (response) => response.url().startsWith(server.url) && sizes.push(Number(response.headers()['content-length'])),
  )
  const rules = ['B3/S23', 'LifeHistory', 'WireWorld', 'R2,C0,M1,S5..9,B6..8,NM']
  const boards = Array.from(
    { length: 20 },
    (_, i) => `<lifemesh-board autoplay>${GLIDER.replace('B3/S23', rules[i % 4])}</lifemesh-board>`,
  )
  await host(`<input>${boards.join('')}`)
  const all = page.locator('lifemesh-board')
  await expect.poll(() => generationOf(all.first())).toBeGreaterThan(3)
  expect(await generationOf(all.last())).toBeUndefined()
  for (const board of await all.all()) {
    await board.scrollIntoViewIfNeeded()
    await expect.poll(() => generationOf(board)).toBeGreaterThan(0)
  }
  const [asleep, awake] = [await generationOf(all.first()), await generationOf(all.last())]
  await expect.poll(() => generationOf(all.last())).toBeGreaterThan(awake + 5)
  expect(await generationOf(all.first())).toBe(asleep)

  const bytes = sizes.reduce((sum, size) => sum + size)
  console.log(`20 embedded boards: ${bytes} bytes gzipped`)
  expect(bytes).toBeLessThan(100_000)
  await page.getByRole('textbox').pressSequentially('b [f] ')
  await expect(page.getByRole('textbox')).toHaveValue('b [f] ')
  const stored = () => page.evaluate(async () => [localStorage.length, document.cookie, await indexedDB.databases()])
  expect(await stored()).toEqual([0, '', []])
})

test('an embedded board steps, zooms, opens in Lifemesh, and says what is wrong @long', async ({ page, host }) => {
  await host(
    `<lifemesh-board>${GLIDER}</lifemesh-board><div lang="fr"><lifemesh-board>x = 1, y = 1, rule = B9\no!</lifemesh-board></div>`,
  )
  const board = page.locator('lifemesh-board').first()
  const picture = () => board.locator('canvas').evaluate((canvas) => canvas.toDataURL())
  for (const name of ['Step', 'Zoom out']) {
    await expect(board.locator('canvas[width]')).toBeVisible()
    const before = await picture()
    await board.getByRole('button', { name }).click()
    await expect.poll(picture).not.toBe(before)
  }
  expect(await generationOf(board)).toBe(1)
  await expect(page.getByText(/La règle .*B9/)).toBeVisible()

  const [opened] = await Promise.all([page.context().waitForEvent('page'), board.getByRole('link').click()])
  await expect
    .poll(() => opened.evaluate(() => window.lifemesh?.room?.board.summary()))
    .toMatchObject({ population: 5 })
})

test('an embedded board draws a hexagonal rule as hexagons @long', async ({ page, host }) => {
  const boards = ['B2/S34', 'B2/S34H'].map(
    (rule) => `<lifemesh-board>x = 1, y = 1, rule = ${rule}\no!</lifemesh-board>`,
  )
  await host(boards.join(''))
  await expect(page.locator('canvas[width]')).toHaveCount(2)
  const [square, hexagon] = await page.locator('canvas').evaluateAll((canvases) =>
    canvases.map((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
      const rows = Array.from({ length: canvas.height }, (_, y) =>
        data.subarray(4 * y * canvas.width, 4 * (y + 1) * canvas.width),
      )
      return rows.map((row) => row.filter((value, i) => i % 4 === 3 && value > 127).length).filter(Boolean)
    }),
  )
  expect(square[1]).toBe(Math.max(...square))
  expect(hexagon[1]).toBeLessThan(Math.max(...hexagon) / 2)
})

test('a room is a frame of its link, made once it is seen, and only of a link on the web @long', async ({
  page,
  host,
}) => {
  await host(
    `<lifemesh-board room="javascript:alert(1)"></lifemesh-board><div style="height: 300vh"></div><lifemesh-board id="room"></lifemesh-board>`,
  )
  await expect(page.getByText('must be a watching link')).toBeVisible()
  const link = `${page.url()}?a=1#watch=KEYS`
  await page.locator('#room').evaluate((element, link) => element.setAttribute('room', link), link)
  await expect(page.locator('iframe')).toHaveCount(0)
  await page.locator('#room').scrollIntoViewIfNeeded()
  await expect(page.locator('iframe')).toHaveAttribute('src', link.replace('#', '&embed#'))
  await page.evaluate(() => scrollTo(0, 0))
  await expect(page.locator('iframe')).toHaveCount(0)
})

test('a page on another origin shows a live room by its watching link, and by no other link @long', async ({
  page,
  host,
  gather,
}) => {
  const [player] = await gather(1)
  await player.page.evaluate(() => window.lifemesh.room.rename('On show'))
  const watchLink = await player.page.evaluate(() => window.lifemesh.room.watchLink)
  await host(
    `<lifemesh-board room="${watchLink}"></lifemesh-board><lifemesh-board room="${await player.link()}"></lifemesh-board>`,
  )
  const [watching, editing] = [0, 1].map((i) => page.locator('iframe').nth(i).contentFrame())
  await expect(watching.getByRole('status').getByText('On show')).toBeVisible()
  await expect(editing.getByText('Only a watching link')).toBeVisible()
  const isPainted = (canvas) =>
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)
  expect(await watching.locator('canvas').evaluate(isPainted)).toBe(false)
  await player.drawBlock(0, 0)
  await expect.poll(() => watching.locator('canvas').evaluate(isPainted)).toBe(true)
  await page.screenshot({ path: test.info().outputPath('live-room.png') })
  const stored = async () => [
    localStorage.length,
    await indexedDB.databases(),
    await navigator.serviceWorker.getRegistrations(),
  ]
  expect(await watching.locator('body').evaluate(stored)).toEqual([0, [], []])
})
