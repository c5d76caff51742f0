import { concatBytes } from '@noble/hashes/utils.js'
import { LIMITS } from '../world/limits'

const FRAME_BYTES = 16 * 1024
/** Channels share one connection, so a long backlog in one would hold up the heartbeats in another. */
const BUFFERED_BYTES = { low: 64 * 1024, high: 256 * 1024 }
const MOST_MESSAGE_BYTES = LIMITS.roomFileBytes
const MORE = 0
const LAST = 1

/**
 * Carries messages of any size over a data channel, on which one above 256 KiB would vanish in silence.
 * A frame is one byte, MORE or LAST, and a piece of the message. It has as much of a channel's shape as simple-peer uses.
 */
export class FramedChannel {
  onmessage: ((event: { data: ArrayBuffer }) => void) | null = null
  onopen: (() => void) | null = null
  onclose: (() => void) | null = null
  onframe: (() => void) | null = null
  private readonly outgoing: { mark: number; piece: Uint8Array }[] = []
  private pieces: Uint8Array[] = []
  private piecesBytes = 0

  constructor(private readonly channel: RTCDataChannel) {
    channel.binaryType = 'arraybuffer'
    channel.bufferedAmountLowThreshold = BUFFERED_BYTES.low
    channel.onbufferedamountlow = () => this.flush()
    channel.onopen = () => {
      this.flush()
      this.onopen?.()
    }
    channel.onclose = () => this.onclose?.()
    channel.onmessage = ({ data }) => this.receive(data)
  }

  get readyState(): RTCDataChannelState {
    return this.channel.readyState
  }

  /** Whether a message has begun to arrive and has not ended. */
  get isReceiving(): boolean {
    return this.pieces.length > 0
  }

  /** The channels of one connection open one after another, so a message may have to wait for its own. */
  send(message: Uint8Array): void {
    if (this.readyState === 'closing' || this.readyState === 'closed') return
    for (let start = 0, mark = MORE; mark === MORE; start += FRAME_BYTES) {
      mark = start + FRAME_BYTES < message.length ? MORE : LAST
      this.outgoing.push({ mark, piece: message.subarray(start, start + FRAME_BYTES) })
    }
    this.flush()
  }

  close(): void {
    this.channel.close()
  }

  private flush(): void {
    try {
      while (this.readyState === 'open' && this.channel.bufferedAmount < BUFFERED_BYTES.high) {
        const frame = this.outgoing.shift()
        if (!frame) return
        this.channel.send(concatBytes(Uint8Array.of(frame.mark), frame.piece))
      }
    } catch {
      // In Node, a channel closes on another thread, some time before its state says so.
      this.close()
    }
  }

  private receive(data: unknown): void {
    const frame = data instanceof ArrayBuffer ? new Uint8Array(data) : new Uint8Array()
    this.piecesBytes += frame.length
    // After a bad frame nobody can tell where the next message starts, so the link must be made anew.
    if ((frame[0] !== MORE && frame[0] !== LAST) || this.piecesBytes > MOST_MESSAGE_BYTES) return this.close()
    this.onframe?.()
    this.pieces.push(frame.subarray(1))
    if (frame[0] === MORE) return
    const message = new Uint8Array(this.piecesBytes - this.pieces.length)
    let offset = 0
    for (const piece of this.pieces) {
      message.set(piece, offset)
      offset += piece.length
    }
    this.pieces = []
    this.piecesBytes = 0
    this.onmessage?.({ data: message.buffer })
  }
}
