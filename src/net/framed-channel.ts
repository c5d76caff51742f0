import { concatBytes } from '@noble/hashes/utils.js'

const FRAME_BYTES = 16 * 1024
/** Channels share one connection, so a long backlog in one would hold up the heartbeats in another. */
const BUFFERED_BYTES = { low: 64 * 1024, high: 256 * 1024 }
const MORE = 0
const LAST = 1
/** Answers each MORE frame. */
const RECEIPT = Uint8Array.of(MORE)
/**
 * Left alone, WebRTC sends ever faster until the receiver's socket overflows, and may then stall all channels for ten
 * seconds. This many frames may be without a receipt.
 */
const WINDOW = 8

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
  private outgoingBytes = 0
  private unanswered = 0
  private pieces: Uint8Array[] = []
  private piecesBytes = 0

  /** The channel closes if the peer sends a message of more than `mostBytes`, or lets more than that wait for it. */
  constructor(
    private readonly channel: RTCDataChannel,
    private readonly mostBytes: number,
  ) {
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
    if (this.outgoingBytes > this.mostBytes) return this.close()
    this.outgoingBytes += message.length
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
    while (this.outgoing.length > 0 && this.hasRoom) {
      const { mark, piece } = this.outgoing.shift()!
      this.outgoingBytes -= piece.length
      if (mark === MORE) this.unanswered++
      this.sendFrame(concatBytes(Uint8Array.of(mark), piece))
    }
  }

  private get hasRoom(): boolean {
    return this.readyState === 'open' && this.channel.bufferedAmount < BUFFERED_BYTES.high && this.unanswered < WINDOW
  }

  private sendFrame(frame: Uint8Array<ArrayBuffer>): void {
    try {
      this.channel.send(frame)
    } catch {
      // In Node, a channel closes on another thread, some time before its state says so.
      this.close()
    }
  }

  private receive(data: unknown): void {
    const frame = data instanceof ArrayBuffer ? new Uint8Array(data) : new Uint8Array()
    const [mark, piece] = [frame[0], frame.subarray(1)]
    // After a bad frame nobody can tell where the next message starts, so the link must be made anew.
    const isSound = mark === LAST || (mark === MORE && (piece.length === FRAME_BYTES || piece.length === 0))
    if (!isSound || this.piecesBytes + piece.length > this.mostBytes) return this.close()
    this.onframe?.()
    if (mark === MORE && piece.length === 0) {
      this.unanswered--
      return this.flush()
    }
    this.piecesBytes += piece.length
    this.pieces.push(piece)
    if (mark === MORE) return this.sendFrame(RECEIPT)
    const message = new Uint8Array(this.piecesBytes)
    this.pieces.forEach((each, i) => message.set(each, i * FRAME_BYTES))
    this.pieces = []
    this.piecesBytes = 0
    this.onmessage?.({ data: message.buffer })
  }
}
