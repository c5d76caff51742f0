import type { Network } from '../room/ports'

export const hasWebrtc = (): boolean => typeof RTCPeerConnection === 'function'

/** For a browser with WebRTC switched off, in which one person still has the whole product. */
export const NO_NETWORK: Network = {
  listen() {},
  setOnline() {},
  links: () => [],
  isSynced: () => false,
  send() {},
  sendUpdate() {},
  requestSync() {},
  reach: () => ({ signalling: true, unreachablePeer: false }),
  close() {},
}
