import { launch } from 'puppeteer-core'
import { SPECIMENS } from '../support/scenarios'
import { open, run } from '../support/worlds'
import { expect, test, untilAgreed, untilTogether } from './fixtures'
import { Host, needOwnNetwork, shell } from './own-network'
import { Player } from './player'

const GENERATIONS = 100

test('Chromium and Firefox share a room, and agree on every model', async ({ browser, server }) => {
  // Firefox calls home when it starts, so it needs the namespace. It offers only the address of its default route.
  needOwnNetwork()
  const host = await Host.start()
  const address = host.plugIn('10.81.0')
  shell('ip route add default via 10.81.0.2')
  await server.stop()
  await server.start('--host')
  const site = `http://${address}:${new URL(server.url).port}/`
  const executablePath = process.env.LIFEMESH_FIREFOX ?? shell('command -v firefox-esr || command -v firefox').trim()
  // Playwright drives only its own build of Firefox. Puppeteer speaks WebDriver BiDi to any.
  const other = await launch({ browser: 'firefox', executablePath })
  try {
    const chromium = await new Player(await browser.newContext({ permissions: ['microphone'] }), site).createRoom()
    const page = await other.newPage()
    const size = { width: 1024, height: 704 }
    await page.setViewport(size)
    await page.goto(await chromium.link())
    await page.waitForSelector('canvas')
    // As much of a Playwright page as a player uses here.
    const gecko = Object.assign(new Player(undefined, site), {
      page: Object.assign(page, { viewportSize: () => size }),
    })
    const players = [chromium, gecko]
    await untilTogether(players)
    await gecko.drawBlock(0, 0)
    await expect.poll(() => chromium.summary()).toMatchObject({ population: 4 })

    for (const { page } of players) {
      await page.evaluate(() => {
        // The colour in which the reference loads a pattern.
        window.lifemesh.room.setColour('#808080')
        // A peer that differs takes the leader's world, which would hide the very fault that this looks for.
        window.lifemesh.room.session.exchange.ask = async () => undefined
      })
    }
    for (const [i, { name, text }] of SPECIMENS.entries()) {
      const hash = run(open(text), GENERATIONS).hash()
      await players[i % 2].board('load', text)
      await players[i % 2].board('step', GENERATIONS)
      for (const player of players)
        await expect.poll(() => player.summary(), name).toMatchObject({ generation: GENERATIONS, hash })
      await untilAgreed(players)
      console.log(`${hash} ${name}`)
    }
    await gecko.page.screenshot({ path: test.info().outputPath('firefox.png') })
    console.log(`Chromium ${browser.version()}, ${await other.version()} and Node ${process.versions.node} agree.`)
  } finally {
    await other.close()
    await host.close()
  }
})
