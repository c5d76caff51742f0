import { readFileSync } from 'node:fs'
import { readRoomFile } from '../../src/room/room-file'
import { RELEASED_ROOM } from '../support/released-room'
import { blockAt } from '../support/naive-life'
import { soupRle } from '../support/soup'
import { expect, test, untilAgreed, untilAllShow, untilTogether } from './fixtures'
import { Player } from './player'

function expectNotSaved({ page }: Player) {
  const saysSo = () =>
    document.querySelector('[data-testid=status]').textContent.includes('Not saved') &&
    !window.lifemesh.room.status().saved
  return page.waitForFunction(saysSo, undefined, { timeout: 20_000 })
}

async function downloadRoom(player: Player) {
  const download = player.page.waitForEvent('download')
  await player.press('Download the whole room')
  return readFileSync(await (await download).path())
}

async function openFile(player: Player, buffer: Buffer, start: () => Promise<void>) {
  const chooser = player.page.waitForEvent('filechooser')
  await start()
  await (await chooser).setFiles({ name: 'room', mimeType: 'application/octet-stream', buffer })
}

/** The first row becomes bytes that are no update, and any others become something else altogether. */
function overwriteRows(player: Player, keys: number[], bytes: number) {
  return player.page.evaluate(
    async ({ keys, bytes }) => {
      const opening = indexedDB.open(`lifemesh-1-${window.lifemesh.room.code}`)
      await new Promise((resolve) => (opening.onsuccess = resolve))
      const transaction = opening.result.transaction('updates', 'readwrite')
      keys.forEach((key, i) =>
        transaction.objectStore('updates').put(i ? 'not bytes' : new Uint8Array(bytes).fill(200), key),
      )
      await new Promise((resolve) => (transaction.oncomplete = resolve))
    },
    { keys, bytes },
  )
}

test('a full disk says "not saved", offers a download that restores the room, and recovers', async ({
  newPlayer,
  server,
}) => {
  const a = await newPlayer()
  await a.visit()
  const devtools = await a.context.newCDPSession(a.page)
  const origin = new URL(server.url).origin
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 200_000 })
  await a.press('Create a room')
  await a.untilInRoom()

  await a.board('load', soupRle(1500, 1))
  await expectNotSaved(a)
  await a.board('paste', '2o$2o!', -10, -10)
  const { hash } = await untilAgreed([a])
  const file = await downloadRoom(a)

  await a.setOffline(true)
  const b = await (await newPlayer()).visit()
  await openFile(b, file, () => b.press('Open a pattern or a room file'))
  await b.untilInRoom()
  await expect.poll(async () => (await b.summary()).hash).toBe(hash)
  expect(await b.link()).toBe(await a.link())

  await devtools.send('Storage.overrideQuotaForOrigin', { origin })
  await a.untilSaved()
  await a.reload()
  expect(await untilAgreed([a])).toMatchObject({ hash })
})

test('a database that is closed or wiped under the page is written again', async ({ gather, server }) => {
  const [a] = await gather(1)
  const colour = await a.colour()
  await a.drawBlock(0, 0)
  await a.untilSaved()

  // Closed with no event, so that only the next write can find out.
  await a.page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype
    IDBDatabase.prototype.transaction = function (...args) {
      if (args[0] === 'updates') {
        IDBDatabase.prototype.transaction = transaction
        this.close()
      }
      return transaction.apply(this, args)
    }
  })
  await a.drawBlock(4, 0)
  await expectNotSaved(a)
  await a.drawBlock(8, 0)
  await a.untilSaved()

  const devtools = await a.context.newCDPSession(a.page)
  await devtools.send('Storage.clearDataForOrigin', { origin: new URL(server.url).origin, storageTypes: 'indexeddb' })
  await expectNotSaved(a)
  await a.untilSaved()
  await a.reload()
  await untilAllShow(
    [a],
    [0, 4, 8].flatMap((x) => blockAt(x, 0, colour)),
  )
})

test('with storage forbidden the room still plays, and says that it is not saved', async ({ gather, newPlayer }) => {
  const [a] = await gather(1)
  const b = await newPlayer()
  await b.context.addInitScript(() => {
    const get = () => {
      throw new DOMException('The operation is insecure.', 'SecurityError')
    }
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get })
  })
  await b.visit(await a.link())
  await untilTogether([a, b])
  await b.drawBlock(0, 0)
  await untilAllShow([a, b], blockAt(0, 0, await b.colour()))
  await expectNotSaved(b)
  expect((await downloadRoom(b)).subarray(0, 8).toString()).toBe('LIFEMESH')

  b.page.once('dialog', (dialog) => dialog.dismiss())
  await b.choose('Leave the room')
  await expect(b.page.getByText('so it stays open')).toBeVisible()
  b.page.once('dialog', (dialog) => dialog.accept())
  await b.choose('Leave the room')
  await expect(b.page.getByRole('button', { name: 'Create a room' })).toBeVisible()
})

for (const bytes of [3, 2_000_000]) {
  test(`a corrupt row of ${bytes} bytes loses only what it held, and a peer brings that back @long`, async ({
    gather,
    errors,
  }) => {
    const [a, b] = await gather(2)
    const colour = await a.colour()
    const blocks = (...xs) => xs.flatMap((x) => blockAt(x, 0, colour))
    const rowsBefore = []
    for (const x of [0, 4, 8]) {
      rowsBefore.push(await a.storedKeys('updates'))
      await a.drawBlock(x, 0)
      await untilAllShow([a, b], blocks(...[0, 4, 8].filter((drawn) => drawn <= x)))
      await a.untilSaved()
    }
    await a.setOffline(true)
    await a.untilSaved()

    const damaged = rowsBefore[2].filter((key) => !rowsBefore[1].includes(key))
    await overwriteRows(a, damaged, bytes)

    await a.reload()
    await expect(a.page.getByText('of this room could not be read')).toBeVisible()
    await untilAllShow([a], blocks(0, 8))
    await a.untilSaved()
    await a.reload()
    await untilAllShow([a], blocks(0, 8))

    await a.setOffline(false)
    await untilAllShow([a, b], blocks(0, 4, 8))
    await untilAgreed([a, b])
    // A large row is not checked first, so y-indexeddb trips over it, once.
    expect(errors.splice(0)).toHaveLength(bytes > 3 ? 1 : 0)
  })
}

test('two tabs on one room lose nothing, even apart and through compaction @long', async ({ gather, server }) => {
  const [a] = await gather(1)
  const twin = await new Player(a.context, server.url).visit(await a.link())
  await untilTogether([a, twin])
  await twin.drawBlock(0, -8)
  await untilAllShow([a, twin], blockAt(0, -8, await a.colour()))

  const pasteRow = (tab: Player, y: number) =>
    tab.page.evaluate(async (y) => {
      const { room } = window.lifemesh
      room.setOnline(false)
      for (let x = 0; x < 400; x++) {
        await room.board.paste('o!', x * 2, y)
        await new Promise((resolve) => {
          const end = room.subscribe(() => room.saveState() === 'saved' && resolve(end()))
        })
      }
    }, y)
  await Promise.all([pasteRow(a, 0), pasteRow(twin, 4)])
  expect((await a.storedKeys('updates')).length).toBeLessThan(800)
  await twin.page.close()
  await a.reload()
  expect(await untilAgreed([a])).toMatchObject({ population: 804 })
})

test('the page asks for persistent storage', async ({ newPlayer }) => {
  const a = await newPlayer()
  await a.context.addInitScript(
    () => navigator.storage && (navigator.storage.persist = async () => (window.hasAsked = true)),
  )
  await a.createRoom()
  expect(await a.page.evaluate(() => window.hasAsked)).toBe(true)
})

test('a room file carries edits into the same room, and a damaged one changes nothing', async ({ gather }) => {
  const [a, b] = await gather(2)
  await b.setOffline(true)
  await a.drawBlock(0, 0)
  await b.drawBlock(6, 0)
  await b.untilSaved()
  const download = b.page.waitForEvent('download')
  await b.choose('Download the whole room')
  const file = readFileSync(await (await download).path())

  await openFile(a, file.subarray(0, -1), () => a.choose('Open a file…'))
  await expect(a.page.getByText('damaged or cut short')).toBeVisible()
  await untilAllShow([a], blockAt(0, 0, await a.colour()))
  await openFile(a, file, () => a.choose('Open a file…'))
  await untilAllShow([a], [...blockAt(0, 0, await a.colour()), ...blockAt(6, 0, await b.colour())])
})

test("a room and preferences, stored in the first release's layout, open whole", async ({ newPlayer }) => {
  const { code, document } = readRoomFile(RELEASED_ROOM.file)
  const a = await (await newPlayer()).visit()
  await a.page.evaluate(
    async ({ code, row }) => {
      localStorage['lifemesh-1-profile'] = '{"id":"player1","name":"Blue","colour":2121952}'
      localStorage[`lifemesh-1-offline-${code}`] = 'true'
      const opening = indexedDB.open(`lifemesh-1-${code}`)
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore('custom')
        opening.result.createObjectStore('updates', { autoIncrement: true }).add(Uint8Array.from(row))
      }
      await new Promise((resolve) => (opening.onsuccess = resolve))
    },
    { code, row: [...document] },
  )

  await a.visit(`${a.site}#room=${code}`)
  expect(await untilAgreed([a])).toMatchObject(RELEASED_ROOM.boards.main)
  expect(await a.status()).toMatchObject({ colour: '#2060e0', online: false })
})
