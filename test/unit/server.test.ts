import fc from 'fast-check'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test, vi } from 'vitest'
import WebSocket from 'ws'
import { startServer } from '../../src/server'

async function start(limits = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'lifemesh-'))
  const site = join(folder, 'site')
  mkdirSync(site)
  writeFileSync(join(site, 'index.html'), 'the page')
  writeFileSync(join(folder, 'secret.html'), 'the secret')
  const { port, close } = await startServer({ site, host: '127.0.0.1', port: 0, limits })
  onTestFinished(() => close().then(() => rmSync(folder, { recursive: true })))

  async function get(path: string, method = 'GET') {
    const [response] = await once(request({ host: '127.0.0.1', port, path, method }).end(), 'response')
    return { status: response.statusCode, headers: response.headers, body: await text(response) }
  }

  async function connect(options = {}) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/signalling`, options)
    const heard = []
    socket.on('message', (frame) => heard.push(JSON.parse(frame)))
    const closed = new Promise((resolve) => socket.on('close', (code, reason) => resolve(`${code} ${reason}`.trim())))
    await once(socket, 'open')
    const say = (message) => socket.send(JSON.stringify(message))
    /** Gives what has been heard, once the server has dealt with all that was said before. */
    const flush = async () => {
      say({ type: 'ping' })
      while (heard.at(-1)?.type !== 'pong') await once(socket, 'message')
      return heard.splice(0).filter(({ type }) => type !== 'pong')
    }
    return { socket, closed, say, flush }
  }
  return { get, connect, folder }
}

test('serves the site under a strict policy, and nothing outside it', async () => {
  const { get, folder } = await start()
  const page = await get('/?from=school')
  expect(page).toMatchObject({ status: 200, body: 'the page', headers: { 'x-content-type-options': 'nosniff' } })
  expect(page.headers['content-security-policy']).toContain("default-src 'none'")
  expect(page.headers['content-security-policy']).not.toMatch(/'unsafe|\*|data:/)
  for (const path of [
    '/../secret.html',
    '/%2e%2e/secret.html',
    '/..%2fsecret.html',
    '/..\\secret.html',
    `/${folder}/secret.html`,
    '/%',
    '/%00',
  ]) {
    expect(await get(path), path).toMatchObject({ status: 404 })
  }
  expect(await get('/', 'POST')).toMatchObject({ status: 405 })
})

test('passes a message to those on its topic, until they unsubscribe', async () => {
  const { connect } = await start()
  const [a, b, c] = await Promise.all([connect(), connect(), connect()])
  b.say({ type: 'subscribe', topics: ['one'] })
  c.say({ type: 'subscribe', topics: ['two'] })
  await Promise.all([b.flush(), c.flush()])
  const message = { type: 'publish', topic: 'one', data: 'hello' }
  a.say(message)
  expect([await a.flush(), await b.flush(), await c.flush()]).toEqual([[], [message], []])

  b.say({ type: 'unsubscribe', topics: ['one'] })
  b.say(message)
  expect(await b.flush()).toEqual([])
})

test('survives any frame', async () => {
  const { connect } = await start()
  const client = await connect()
  const nearlyRight = fc.record({
    type: fc.constantFrom('subscribe', 'unsubscribe', 'publish', '__proto__'),
    topic: fc.jsonValue(),
    topics: fc.jsonValue(),
  })
  const frame = fc.oneof(
    fc.uint8Array(),
    fc.string(),
    fc.json(),
    nearlyRight.map((message) => JSON.stringify(message)),
  )
  for (const sample of [...fc.sample(frame, { seed: 1, numRuns: 500 }), '['.repeat(60_000)]) client.socket.send(sample)
  await client.flush()

  const [notText, notFramed] = [await connect(), await connect()]
  notText.socket.send(Buffer.of(0xff, 0xfe), { binary: false })
  notFramed.socket._socket.write(Buffer.alloc(64, 0xff))
  expect([await notText.closed, await notFramed.closed]).toEqual(['1007', '1002'])
  expect(await client.flush()).toEqual([])
})

test.each([
  ['size', { frameBytes: 100 }, ({ say }) => say('x'.repeat(100)), '1009'],
  [
    'rate',
    { burstTokens: 5, tokensPerSecond: 0 },
    ({ say }) => [1, 2, 3, 4, 5, 6].forEach(say),
    '1008 Too many messages',
  ],
  [
    'bytes a second',
    { burstTokens: 5, tokensPerSecond: 0 },
    ({ say }) => say('x'.repeat(6000)),
    '1008 Too many messages',
  ],
  [
    'topics',
    { topicsPerConnection: 2 },
    ({ say }) => say({ type: 'subscribe', topics: ['a', 'b', 'c'] }),
    '1008 Too many topics',
  ],
  [
    "a topic's size",
    { connectionsPerTopic: 1 },
    ({ say }) => say({ type: 'subscribe', topics: ['a'] }),
    '1008 The topic is full',
  ],
])('closes only the connection that passes the limit on %s', async (_, limits, offend, closing) => {
  const { connect } = await start(limits)
  const [bystander, offender] = [await connect(), await connect()]
  bystander.say({ type: 'subscribe', topics: ['a'] })
  await bystander.flush()
  offend(offender)
  expect(await offender.closed).toBe(closing)
  expect(await bystander.flush()).toEqual([])
})

test.each(['connections', 'connectionsPerAddress'])('refuses more %s than its limit, until one ends', async (limit) => {
  const { connect } = await start({ [limit]: 2 })
  const [first] = [await connect(), await connect()]
  await expect(connect()).rejects.toThrow('503')
  first.socket.close()
  await vi.waitFor(connect, { timeout: 10_000 })
})

test('lets three classes in from one address', async () => {
  const { connect } = await start()
  const pupils = await Promise.all(Array.from({ length: 96 }, () => connect()))
  pupils.forEach(({ say }, i) => say({ type: 'subscribe', topics: [`class ${i % 3}`] }))
  await Promise.all(pupils.map(({ flush }) => flush()))
  pupils[0].say({ type: 'publish', topic: 'class 0', data: '' })
  await pupils[1].flush()
  const heard = [await pupils[0].flush(), ...(await Promise.all(pupils.slice(1).map(({ flush }) => flush())))]
  expect(heard.flat()).toHaveLength(32)
})

test('drops a connection that does not answer pings', async () => {
  const { connect } = await start({ pingEveryMs: 20 })
  expect(await (await connect({ autoPong: false })).closed).toBe('1006')
})

test('drops a subscriber that does not read', async () => {
  const { connect } = await start({ backlogBytes: 1000, burstTokens: Infinity })
  const [sender, idler] = [await connect(), await connect()]
  idler.say({ type: 'subscribe', topics: ['a'] })
  await idler.flush()
  idler.socket.pause()
  for (let i = 0; i < 1000; i++) sender.say({ type: 'publish', topic: 'a', data: 'x'.repeat(60_000) })
  await sender.flush()
  idler.socket.resume()
  expect(await idler.closed).toBe('1006')
})
