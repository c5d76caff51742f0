import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { configOf } from '../../src/app/site-config'
import { parseIceServer } from '../../src/net/ice'
import { readHandshake, writeHandshake } from '../../src/net/invitation-text'
import { Seal } from '../../src/net/seal'
import { readConfig, socketAddress } from '../../src/net/site-config'

const withCode = (code: string) => expect.objectContaining({ code })

describe('a STUN or TURN address', () => {
  test.each([
    ['stun:example.org', { urls: 'stun:example.org' }],
    ['turn://me:pw@example.org', { urls: 'turn:example.org', username: 'me', credential: 'pw' }],
    [' STUN:[::1]:3478 ', { urls: 'stun:[::1]:3478' }],
    [
      'turn:me:a%20b@10.0.0.1?transport=tcp',
      { urls: 'turn:10.0.0.1?transport=tcp', username: 'me', credential: 'a b' },
    ],
    [
      'turns:17%3Ame:100%@:@example.org:443',
      { urls: 'turns:example.org:443', username: '17:me', credential: '100%@:' },
    ],
  ])('%s is read', (text, server) => expect(parseIceServer(text)).toEqual(server))

  test.each([
    ['example.org:3478', 'badIceServer'],
    ['me:secret@example.org:3478', 'badIceServer'],
    [' turn:me:secret@example..', 'badIceServer'],
    ['turn:secret@example.org:3478', 'badIceServer'],
    ['stun:example.org?transport=tcp', 'badIceServer'],
    ['stun:me:secret@example.org', 'badIceServer'],
    ['turn:me:secret@example.org:0', 'badPort'],
    ['stun:example.org:65536', 'badPort'],
    ['turn:example.org:3478', 'turnWithoutPassword'],
  ])('%s is refused, and no password is repeated', (text, code) => {
    expect(() => parseIceServer(text)).toThrow(withCode(code))
    expect(() => parseIceServer(text)).not.toThrow('secret')
  })
})

describe('a config file', () => {
  test('as it is shipped names third parties only under "internet"', () => {
    const config = readConfig(readFileSync(new URL('../../src/ui/public/config.json', import.meta.url), 'utf8'))
    expect(config.ice).toEqual([])
    expect(socketAddress(config.signalling, 'https://example.org/life/')).toBe('wss://example.org/life/signalling')
    expect(config.internet.brokers.length).toBeGreaterThan(1)
  })

  test.each([
    ['<!doctype html>', 'not valid JSON'],
    ['[]', '"version"'],
    ['{"version":2}', '"version"'],
    ['{"version":1,"turn":[]}', 'unknown setting, "turn"'],
    ['{"version":1,"ice":"stun:a"}', '"ice"'],
    ['{"version":1,"internet":{"ice":["a"]}}', '"a" is not the address'],
    ['{"version":1,"internet":{"brokers":["mqtt://a"]}}', '"mqtt://a" in config.json is not a WebSocket'],
    ['{"version":1,"signalling":"ftp://a"}', '"ftp://a"'],
  ])('%s is refused by name', (text, cause) => expect(() => readConfig(text)).toThrow(cause))
})

test.each([
  ['does not answer', () => Promise.reject(new Error()), 'configUnreachable'],
  ['fails', async () => new Response('', { status: 503 }), 'configUnreachable'],
  ['names a plain socket', async () => Response.json({ version: 1, signalling: 'ws://example.org' }), 'insecureSocket'],
])('a secure site that %s is named, and its last good config is used if there is one', async (_, answer, code) => {
  vi.stubGlobal('fetch', answer)
  onTestFinished(() => void vi.unstubAllGlobals())
  const failed = vi.fn()
  const withCopy = (text?: string) => configOf('https://site.invalid/', { load: () => text, save: vi.fn() }, failed)
  expect(await withCopy()).toMatchObject({ signalling: 'signalling' })
  expect(failed.mock.calls).toEqual([[withCode(code)]])
  expect(await withCopy('{"version":1,"ice":["stun:a"]}')).toMatchObject({ ice: ['stun:a'] })
})

describe('an invitation', () => {
  const seal = new Seal('0000-0000-0000-0000')
  const invitation = { kind: 'invitation', from: 'A', serial: 1, sdp: 'v=0\r\na=candidate:1\r\n' } as const
  const text = writeHandshake(seal, invitation)

  test('opens only in its own room', () => {
    expect(readHandshake(seal, `Join me: https://x/#room=0&${text} Bye`, 'invitation')).toEqual(invitation)
    expect(() => readHandshake(new Seal('0000-0000-0000-001Y'), text, 'invitation')).toThrow(
      withCode('damagedInvitation'),
    )
  })

  test('that has lost any part is refused', () => {
    const cuts = fc.tuple(fc.nat(text.length - 2), fc.integer({ min: 1, max: 200 }))
    fc.assert(
      fc.property(cuts, ([at, length]) => {
        const damaged = text.slice(0, at) + text.slice(at + length)
        expect(() => readHandshake(seal, damaged, 'invitation')).toThrow(expect.objectContaining({ name: 'Problem' }))
      }),
      { seed: 1 },
    )
  })
})
