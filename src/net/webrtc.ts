// The only file that reaches into y-webrtc, whose version is pinned for that reason. It uses y-webrtc's connections, but
// not its signalling, which never tries again and cannot settle two offers at once.
import { WebrtcConn, type Room, type SignalingConn } from 'y-webrtc'
import { LIMITS } from '../world/limits'
import { FramedChannel } from './framed-channel'
import type { Link, Linker, LinkEvents, LinkLane, Manner } from './link'

/** Far more than the heartbeats of a full room, all in one bundle. */
const MOST_SMALL_BYTES = 2 ** 20
/** By channel id, with the most bytes that a message, or a backlog of them, may have. */
const LANES: [LinkLane, number][] = [
  ['document', LIMITS.roomFileBytes],
  ['live', MOST_SMALL_BYTES],
  ['bulk', LIMITS.roomFileBytes],
  ['signals', MOST_SMALL_BYTES],
]

/** As much of simple-peer as we use. */
interface SimplePeer {
  _pc: RTCPeerConnection
  _channel: FramedChannel
  signal(data: object): void
  removeAllListeners(event: 'data' | 'connect'): void
  on(event: 'data', listener: (message: Uint8Array) => void): void
  on(event: 'connect' | 'close', listener: () => void): void
}

export type Webrtc = Pick<typeof globalThis, 'RTCPeerConnection' | 'RTCSessionDescription' | 'RTCIceCandidate'>

export class WebrtcLinker implements Linker {
  private readonly webrtc: Webrtc
  private readonly serversOf = new WeakMap<Link, RTCIceServer[]>()

  constructor(
    { RTCPeerConnection, RTCSessionDescription, RTCIceCandidate }: Webrtc,
    private readonly iceServers: () => RTCIceServer[],
  ) {
    class FramedConnection extends RTCPeerConnection {
      override createDataChannel(label: string, options: RTCDataChannelInit): RTCDataChannel {
        const [, mostBytes] = LANES[options.id!]
        return new FramedChannel(super.createDataChannel(label, options), mostBytes) as unknown as RTCDataChannel
      }
    }
    this.webrtc = { RTCPeerConnection: FramedConnection, RTCSessionDescription, RTCIceCandidate }
  }

  link(peer: string, { offers, trickle }: Manner, events: LinkEvents): Link {
    const peerOpts = {
      // Left out, `iceServers` would default to public servers.
      config: { iceServers: this.iceServers() },
      channelConfig: { negotiated: true, id: 0 },
      wrtc: this.webrtc,
      trickle,
    }
    // As much of y-webrtc's room as a connection uses. Its provider would relay every update to every link, sync with
    // other tabs even when working offline, cut all links at `beforeunload`, and keep Node from ever exiting.
    const room = { key: null, webrtcConns: new Map(), provider: { peerOpts, emit() {} } }
    const signalling = { send: ({ data }: { data: { signal: object } }) => events.signal(data.signal) }
    const connection = new WebrtcConn(signalling as SignalingConn, offers, peer, room as unknown as Room)
    const link = new WebrtcLink(peer, connection, events)
    this.serversOf.set(link, this.iceServers())
    return link
  }

  usesFormerServers(link: Link): boolean {
    const present = this.iceServers().map(({ urls }) => urls)
    return this.serversOf.get(link)!.some(({ urls }) => !present.includes(urls))
  }
}

class WebrtcLink implements Link {
  open = false
  silentSeconds = 0
  private closed = false
  private readonly channels = new Map<LinkLane, FramedChannel>()
  private readonly simplePeer: SimplePeer

  constructor(
    public peer: string,
    private readonly connection: WebrtcConn,
    private readonly events: LinkEvents,
  ) {
    const simplePeer = (this.simplePeer = connection.peer as SimplePeer)
    for (const [id, [lane]] of LANES.entries()) {
      // simple-peer has made the first itself.
      const channel = id === 0 ? simplePeer._channel : this.openLane(lane, id)
      channel.onframe = () => (this.silentSeconds = 0)
      this.channels.set(lane, channel)
    }

    // y-webrtc's own listeners would sync a document.
    simplePeer.removeAllListeners('data')
    simplePeer.removeAllListeners('connect')
    simplePeer.on('data', (message) => {
      // The other side may be quicker to notice the connection, and must get every update from our answer on.
      this.becomeOpen()
      if (!this.closed) events.message('document', message)
    })
    simplePeer.on('connect', () => this.becomeOpen())
    simplePeer.on('close', () => {
      this.close()
      events.closed()
    })
  }

  isReceiving(lane: LinkLane): boolean {
    return this.channels.get(lane)!.isReceiving
  }

  signal(data: object): void {
    try {
      this.simplePeer.signal(data)
    } catch {
      this.close()
    }
  }

  send(lane: LinkLane, bytes: Uint8Array): void {
    this.channels.get(lane)!.send(bytes)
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

  private openLane(lane: LinkLane, id: number): FramedChannel {
    const channel = this.simplePeer._pc.createDataChannel(lane, { negotiated: true, id }) as unknown as FramedChannel
    channel.onmessage = ({ data }) => this.closed || this.events.message(lane, new Uint8Array(data))
    channel.onclose = () => this.close()
    return channel
  }
}
