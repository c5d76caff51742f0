// The only file that reaches into y-webrtc, whose version is pinned for that reason. It uses y-webrtc's connections and
// their sync protocol, but not its signalling, which never tries again and cannot settle two offers at once.
import { encode, writeVarUint, type Encoder } from 'lib0/encoding'
import { messageYjsSyncStep1, messageYjsSyncStep2, writeSyncStep1, writeUpdate } from 'y-protocols/sync'
import { WebrtcConn, type Room, type SignalingConn } from 'y-webrtc'
import * as Y from 'yjs'
import { Delivery, type Lane } from '../room/ports'
import { FramedChannel } from './framed-channel'

const CHANNEL_IDS = { document: 0, live: 1, bulk: 2, signals: 3 }
type OwnLane = Lane | 'signals'

/** The first byte of y-webrtc's sync messages. Its other messages are for awareness, which we do not use. */
const SYNC = 0

/** As much of simple-peer as we use. */
interface SimplePeer {
  _pc: RTCPeerConnection
  _channel: FramedChannel
  signal(data: object): void
  listeners(event: 'data'): ((message: Uint8Array) => void)[]
  removeAllListeners(event: 'data' | 'connect'): void
  on(event: 'data', listener: (message: Uint8Array) => void): void
  on(event: 'connect' | 'close', listener: () => void): void
}

export type Webrtc = Pick<typeof globalThis, 'RTCPeerConnection' | 'RTCSessionDescription' | 'RTCIceCandidate'>

export interface LinkEvents {
  signal(data: object): void
  opened(): void
  synced(): void
  message(lane: OwnLane, bytes: Uint8Array): void
  unreadable(): void
  closed(): void
}

/** Makes links for one document. */
export class Linker {
  private readonly webrtc: Webrtc
  private readonly serversOf = new WeakMap<Link, RTCIceServer[]>()

  constructor(
    private readonly doc: Y.Doc,
    { RTCPeerConnection, RTCSessionDescription, RTCIceCandidate }: Webrtc,
    private readonly iceServers: () => RTCIceServer[],
  ) {
    class FramedConnection extends RTCPeerConnection {
      override createDataChannel(label: string, options?: RTCDataChannelInit): RTCDataChannel {
        return new FramedChannel(super.createDataChannel(label, options)) as unknown as RTCDataChannel
      }
    }
    this.webrtc = { RTCPeerConnection: FramedConnection, RTCSessionDescription, RTCIceCandidate }
  }

  /** Unless it may `trickle`, the link gives one signal that holds everything. */
  link(peer: string, { offers, trickle }: { offers: boolean; trickle: boolean }, events: LinkEvents): Link {
    const peerOpts = {
      // Left out, `iceServers` would default to public servers.
      config: { iceServers: this.iceServers() },
      channelConfig: { negotiated: true, id: CHANNEL_IDS.document },
      wrtc: this.webrtc,
      trickle,
    }
    // As much of y-webrtc's room as a connection uses. Its provider would relay every update to every link, sync with
    // other tabs even when working offline, cut all links at `beforeunload`, and keep Node from ever exiting.
    const room = { doc: this.doc, key: null, webrtcConns: new Map(), provider: { peerOpts, emit() {} } }
    const signalling = { send: ({ data }: { data: { signal: object } }) => events.signal(data.signal) }
    const link = new Link(
      peer,
      new WebrtcConn(signalling as SignalingConn, offers, peer, room as unknown as Room),
      events,
    )
    this.serversOf.set(link, this.iceServers())
    return link
  }

  usesFormerServers(link: Link): boolean {
    const present = this.iceServers().map(({ urls }) => urls)
    return this.serversOf.get(link)!.some(({ urls }) => !present.includes(urls))
  }
}

/** One attempt at a WebRTC connection to a peer, and the connection if it succeeds. */
export class Link {
  open = false
  synced = false
  awaitsSync = false
  /** The mesh counts these up, and every frame resets them. */
  silentSeconds = 0
  private closed = false
  private readonly channels: Record<OwnLane | 'document', FramedChannel>
  private readonly simplePeer: SimplePeer
  private readonly doc: Y.Doc

  constructor(
    /** Whoever invites learns it only from the reply. */
    public peer: string,
    private readonly connection: WebrtcConn,
    private readonly events: LinkEvents,
  ) {
    const simplePeer = (this.simplePeer = connection.peer as SimplePeer)
    this.doc = connection.room.doc
    this.channels = {
      document: simplePeer._channel,
      live: this.openLane('live'),
      bulk: this.openLane('bulk'),
      signals: this.openLane('signals'),
    }
    for (const channel of Object.values(this.channels)) channel.onframe = () => (this.silentSeconds = 0)

    const [read] = simplePeer.listeners('data')
    simplePeer.removeAllListeners('data')
    simplePeer.on('data', (message) => this.readSync(message, read))
    // The mesh decides when to ask for the document, so that a newcomer is not sent it by everyone at once.
    simplePeer.removeAllListeners('connect')
    simplePeer.on('connect', () => this.becomeOpen())
    simplePeer.on('close', () => {
      this.close()
      events.closed()
    })
  }

  get isReceivingDocument(): boolean {
    return this.channels.document.isReceiving
  }

  signal(data: object): void {
    try {
      this.simplePeer.signal(data)
    } catch {
      this.close()
    }
  }

  send(lane: OwnLane, bytes: Uint8Array): void {
    this.channels[lane].send(bytes)
  }

  sendUpdate(update: Uint8Array): void {
    this.sendSync((encoder) => writeUpdate(encoder, update))
  }

  requestSync(): void {
    if (!this.open || this.awaitsSync) return
    this.awaitsSync = true
    this.sendSync((encoder) => writeSyncStep1(encoder, this.doc))
  }

  close(): void {
    this.open = false
    this.closed = true
    this.connection.destroy()
  }

  private becomeOpen(): void {
    if (this.open || this.closed) return
    this.open = true
    this.silentSeconds = 0
    this.events.opened()
  }

  private openLane(lane: OwnLane): FramedChannel {
    const options = { negotiated: true, id: CHANNEL_IDS[lane] }
    const channel = this.simplePeer._pc.createDataChannel(lane, options) as unknown as FramedChannel
    channel.onmessage = ({ data }) => {
      if (!this.closed) this.events.message(lane, new Uint8Array(data))
    }
    channel.onclose = () => this.close()
    return channel
  }

  private sendSync(write: (encoder: Encoder) => void): void {
    this.channels.document.send(
      encode((encoder) => {
        writeVarUint(encoder, SYNC)
        write(encoder)
      }),
    )
  }

  private readSync(message: Uint8Array, read: (message: Uint8Array) => void): void {
    if (this.closed) return
    // The other side may be quicker to notice the connection, and must get every update from our answer on.
    this.becomeOpen()
    const isAnswer = message[1] === messageYjsSyncStep2
    try {
      if (message[0] !== SYNC) throw new Error('Not a sync message')
      if (message[1] === messageYjsSyncStep1) read(message)
      // The outer transaction's origin replaces y-webrtc's own.
      else Y.transact(this.doc, () => read(message), new Delivery(this.peer, isAnswer && !this.synced), false)
    } catch {
      return this.events.unreadable()
    }
    if (!isAnswer) return
    this.awaitsSync = false
    this.synced = true
    this.events.synced()
  }
}
