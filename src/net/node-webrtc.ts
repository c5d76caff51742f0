import type { IceServer } from './ice'
import type { Webrtc } from './webrtc'

type Polyfill = Webrtc & { RTCError: typeof RTCError }

/** WebRTC for Node, or undefined if its optional native module is missing. */
export async function loadNodeWebrtc(): Promise<Webrtc | undefined> {
  const polyfill = (await import('node-datachannel/polyfill').catch(() => undefined)) as Polyfill | undefined
  if (!polyfill) return undefined
  // The polyfill reports a channel's error with this global, which it does not define.
  globalThis.RTCError ??= polyfill.RTCError

  class Connection extends polyfill.RTCPeerConnection {
    constructor(config?: RTCConfiguration) {
      super({ ...config, iceServers: config?.iceServers?.map(escaped) })
    }

    // simple-peer writes to the descriptions that it is given, and the polyfill's are read-only.
    override createOffer = async () => plain(await super.createOffer()) as never
    override createAnswer = async () => plain(await super.createAnswer()) as never

    // When it answers, simple-peer gives no label.
    override createDataChannel(label: string | null, options?: RTCDataChannelInit): RTCDataChannel {
      return super.createDataChannel(label ?? 'document', options)
    }
  }
  return { ...polyfill, RTCPeerConnection: Connection }
}

/** The native module relays over UDP alone, and passes over any other TURN server in silence. */
export const isUsableInNode = ({ urls }: IceServer): boolean => !/^turns:|transport=tcp$/.test(urls)

/** The polyfill pastes these into an address, which the native module splits and unescapes. */
const escaped = ({ urls, username = '', credential = '' }: RTCIceServer): RTCIceServer =>
  username ? { urls, username: encodeURIComponent(username), credential: encodeURIComponent(credential) } : { urls }

const plain = ({ type, sdp }: RTCSessionDescriptionInit): RTCSessionDescriptionInit => ({ type, sdp })
