import fc from 'fast-check'
import { expect, test } from 'vitest'
import { FramedChannel } from '../../src/net/framed-channel'

/** A channel that is looped back to itself, and delivers only when it is drained. */
function loop(mostBytes = 10_000_000) {
  const frames = []
  const raw = {
    readyState: 'open',
    bufferedAmount: 0,
    send(frame) {
      frames.push(frame)
      raw.bufferedAmount += frame.length
    },
    close: () => (raw.readyState = 'closed'),
  }
  const channel = new FramedChannel(raw, mostBytes)
  const received = []
  channel.onmessage = ({ data }) => received.push(Buffer.from(data))
  const drain = () => {
    while (frames.length > 0) {
      expect(raw.bufferedAmount).toBeLessThan(300 * 1024)
      for (const frame of frames.splice(0)) {
        expect(frame.length).toBeLessThanOrEqual(16 * 1024 + 1)
        raw.onmessage({ data: frame.buffer })
      }
      raw.bufferedAmount = 0
      raw.onbufferedamountlow()
    }
  }
  return { raw, frames, channel, received, drain }
}

test('messages of any size arrive whole and in order, in small frames, with a short backlog', () => {
  const size = fc.oneof(fc.nat(1_000_000), fc.constantFrom(0, 16_383, 16_384, 16_385, 32_768))
  const property = fc.property(fc.array(size, { maxLength: 5 }), (sizes) => {
    const { channel, received, drain } = loop()
    const messages = sizes.map((size, i) => Buffer.alloc(size, `message ${i} `))
    for (const message of messages) channel.send(message)
    drain()
    expect(received.map((message, i) => message.equals(messages[i]))).toEqual(sizes.map(() => true))
  })
  fc.assert(property, { seed: 1, numRuns: 40 })
})

test('little is in flight, however fast the channel takes it', () => {
  const { raw, frames, channel, received, drain } = loop()
  channel.send(Buffer.alloc(1_000_000))
  raw.bufferedAmount = 0
  raw.onbufferedamountlow()
  expect(frames).toHaveLength(8)
  drain()
  expect(received.map(({ length }) => length)).toEqual([1_000_000])
})

test.each([
  [100_000, 'open', 1],
  [100_001, 'closed', 0],
])('where 100,000 bytes are allowed, a message of %i leaves the channel %s', (size, state, delivered) => {
  const { raw, channel, received, drain } = loop(100_000)
  channel.send(Buffer.alloc(size))
  drain()
  expect([raw.readyState, received.length]).toEqual([state, delivered])
})

test('a peer that takes nothing, or sends a message in crumbs, is cut off before it costs much memory', () => {
  const [deaf, crumbling] = [loop(1_000_000), loop()]
  for (let i = 0; i < 15; i++) deaf.channel.send(Buffer.alloc(100_000))
  crumbling.raw.onmessage({ data: Uint8Array.of(0, 7).buffer })
  expect([deaf.raw.readyState, crumbling.raw.readyState]).toEqual(['closed', 'closed'])
})

test('a malformed frame closes the channel, and delivers nothing', () => {
  const frame = fc.oneof(
    fc.string(),
    fc
      .uint8Array()
      .filter(([mark]) => !(mark <= 1))
      .map(({ buffer }) => buffer),
  )
  const property = fc.property(frame, (data) => {
    const { raw, received } = loop()
    raw.onmessage({ data })
    expect([raw.readyState, received]).toEqual(['closed', []])
  })
  fc.assert(property, { seed: 1 })
})

test('a message waits for its channel to open', () => {
  const { raw, channel, received, drain } = loop()
  raw.readyState = 'connecting'
  channel.send(Uint8Array.of(7))
  raw.readyState = 'open'
  raw.onopen()
  drain()
  expect(received).toEqual([Buffer.of(7)])
})
