// What the mesh needs of a connection to one peer. WebRTC gives the real one, and the simulation its own.
import type { Lane } from '../room/ports'

/** Each is reliable and ordered, and none waits for another. */
export type LinkLane = Lane | 'document' | 'signals'

/** One attempt at a connection to a peer, and the connection if it succeeds. It carries bytes, and knows nothing of them. */
export interface Link {
  /** Whoever invites learns it only from the reply. */
  peer: string
  readonly open: boolean
  /** The dialler counts these up, and whatever arrives resets them. */
  silentSeconds: number
  /** Whether a message has begun to arrive and has not ended. */
  isReceiving(lane: LinkLane): boolean
  /** Takes a signal that the other end gave. */
  signal(data: object): void
  send(lane: LinkLane, bytes: Uint8Array): void
  close(): void
}

export interface Handshaking {
  /** Something that must reach the other end for the link to open. */
  signal(data: object): void
  opened(): void
  closed(): void
}

export interface LinkEvents extends Handshaking {
  message(lane: LinkLane, bytes: Uint8Array): void
}

export interface Manner {
  offers: boolean
  /** Unless it may, the link gives one signal that holds everything. */
  trickle: boolean
}

export interface Linker {
  link(peer: string, manner: Manner, events: LinkEvents): Link
  /** Whether a link was made with a STUN or TURN server that is no longer wanted. */
  usesFormerServers(link: Link): boolean
}
