// Coming into a room and going out of it, and keeping one's rooms.
import { expect, test, untilAgreed } from './fixtures'
import type { Player } from './player'

const storedRooms = ({ page }: Player) => page.evaluate(async () => (await indexedDB.databases()).length)
const leave = (player: Player) => player.choose('Leave the room')

test('a double click makes one room, and Back does not bring back a deleted one', async ({ newPlayer }) => {
  const a = await (await newPlayer()).visit()
  const clickTwice = (button: HTMLElement) => (button.click(), button.click())
  await a.page.getByRole('button', { name: 'Create a room' }).evaluate(clickTwice)
  await a.untilInRoom()
  await leave(a)
  await expect(a.page.getByRole('button', { name: /^Delete Room/ })).toHaveCount(1)

  await a.page.goBack()
  await a.untilInRoom()
  await a.page.goForward()
  await a.press(/^Delete Room/)
  await a.press('Delete')
  await expect(a.page.getByText('Your rooms')).toBeHidden()
  await a.page.evaluate(
    () => new Promise((resolve) => (addEventListener('hashchange', resolve, { once: true }), history.back())),
  )
  expect(a.page.url()).not.toContain('room=')

  // The same where Back loads the page anew.
  await a.press('Create a room')
  await a.untilInRoom()
  await a.page.goto(`${a.site}?anew`)
  await a.press(/^Delete Room/)
  await a.press('Delete')
  await expect(a.page.getByText('Your rooms')).toBeHidden()
  await a.page.goBack()

  await a.page.getByRole('button', { name: /^Blank board/ }).evaluate(clickTwice)
  await a.untilInRoom()
  await leave(a)
  expect(await storedRooms(a)).toBe(1)
})

test('rooms that the browser may erase say so, download as one file, and come back from it', async ({ newPlayer }) => {
  const a = await (await newPlayer()).createRoom()
  await a.drawBlock(0, 0)
  const [{ hash }, link] = [await untilAgreed([a]), await a.link()]
  await leave(a)
  await a.press(/^Rename Room/)
  await a.page.getByLabel('Name of the room').fill('Blocks')
  await a.press('Apply')
  await a.press('Create a room')
  await a.untilInRoom()
  await leave(a)
  await expect(a.page.getByText('may erase these rooms')).toBeVisible()
  const zip = await a.download('Download all my rooms')

  await a.page.evaluate(() => {
    const prompt = async () => void (navigator.storage.persisted = async () => true)
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }))
  })
  await a.press('Install Lifemesh')
  await expect(a.page.getByText('may erase these rooms')).toBeHidden()

  const b = await (await newPlayer()).visit()
  const chooser = b.page.waitForEvent('filechooser')
  await b.press('Open a pattern or a room file')
  await (await chooser).setFiles({ name: 'rooms.zip', mimeType: 'application/zip', buffer: zip })
  await expect(b.page.getByRole('button', { name: /^Delete / })).toHaveCount(2)
  await b.press(/^Blocks/)
  await b.untilInRoom()
  expect([await b.link(), (await untilAgreed([b])).hash]).toEqual([link, hash])
})

test("another room's file asks before it leaves this room", async ({ gather }) => {
  const [a] = await gather(1)
  const other = await a.link()
  const file = Buffer.from(await a.page.evaluate(async () => [...(await window.lifemesh.room.toFile())]))
  const own = await a.page.evaluate(async () => (await window.lifemesh.open()).link)
  for (const [answer, link] of [
    ['dismiss', own],
    ['accept', other],
  ]) {
    const asked = a.page.waitForEvent('dialog').then((dialog) => dialog[answer]())
    await a.openFile('room.lifemesh', file)
    await asked
    await expect.poll(() => a.link()).toBe(link)
  }
})

test('Share warns while nobody could join', async ({ gather, server }) => {
  const [a] = await gather(1)
  const warning = a.page.getByRole('dialog').getByRole('alert')
  await a.untilFetched()
  await a.setOffline(true)
  await a.press('Share')
  await expect(warning).toContainText('working offline')
  await a.press('Go online')
  await expect(warning).toBeHidden()
  await server.stop()
  await expect(warning).toContainText('No server')
  await a.press('Invite with no server…')
  await expect(a.page.getByRole('dialog')).toContainText('they need Lifemesh installed')
})

test('a graph has the whole run after a leap, and after a reload', async ({ gather }) => {
  const [a] = await gather(1)
  await a.board('load', 'b2o$2o$bo!')
  await a.board('goTo', 200)
  await untilAgreed([a])
  await a.press('Settings and graph')
  const graph = a.page.getByRole('img', { name: 'Graph' })
  const pictureOfGraph = async () => {
    await expect(graph).toHaveAttribute('aria-busy', 'false')
    return graph.locator('canvas').evaluate(async (canvas) => {
      await new Promise(requestAnimationFrame)
      return canvas.toDataURL()
    })
  }
  const afterLeap = await pictureOfGraph()
  await a.untilSnapshotAt(200)
  await a.reload()
  await expect.poll(pictureOfGraph).toBe(afterLeap)

  await a.board('reset')
  await untilAgreed([a])
  await expect.poll(pictureOfGraph).not.toBe(afterLeap)
  await a.board('setSpeed', 100)
  await a.board('step', 200)
  await expect.poll(pictureOfGraph).toBe(afterLeap)
})
