import { FORGOTTEN_AFTER_MS, FORWARD_EVERY_MS, GONE_AFTER_MS, LINK_SILENT_AFTER_MS } from '../../timeline/timings'
import type { AwakeClock } from '../awake-clock'
import { encodeMessage, MOST_PEERS, type Beat, type Forwarded } from './messages'
import type { Network } from '../ports'

/** More than one, so that the death of a forwarder leaves no gap. */
const FORWARDERS = 2

interface Peer {
  beat: Beat
  heardAt: number
  /** When it last appeared after an absence. */
  since: number
}

const isPresent = ({ beat, heardAt }: Peer, now: number): boolean => now - heardAt < GONE_AFTER_MS && !beat.leaving

/** Who is here, by their heartbeats, and who needs our help to hear whom. */
export class Presence {
  private readonly peers = new Map<string, Peer>()
  private readonly linkHeardAt = new Map<string, number>()
  private readonly heardBy = new Map<string, Set<string>>()
  private readonly toForward = new Map<string, Forwarded>()
  private forwardedAt = -Infinity
  private toldNeighbours = ''

  constructor(
    readonly session: string,
    private readonly network: Network,
    private readonly time: AwakeClock,
  ) {}

  /** The latest heartbeat of each other session that is present. */
  others(): Beat[] {
    const now = this.time.now()
    return [...this.peers.values()].filter((peer) => isPresent(peer, now)).map(({ beat }) => beat)
  }

  /** Since when a session has been present without a break, or Infinity if it is absent. */
  presentSince(session: string): number {
    if (session === this.session) return -Infinity
    const peer = this.peers.get(session)
    return peer && isPresent(peer, this.time.now()) ? peer.since : Infinity
  }

  /** The sessions that we hear over a link of our own. */
  neighbours(): string[] {
    const since = this.time.now() - LINK_SILENT_AFTER_MS
    return this.network.links().filter((peer) => (this.linkHeardAt.get(peer) ?? -Infinity) > since)
  }

  /** The links over which to pass on something from `source`: those to peers that do not hear it themselves. */
  forwardingFor(source: string): string[] {
    const hears = (peer: string, other: string): boolean | undefined => this.heardBy.get(peer)?.has(other)
    const deaf = this.network.links().filter((peer) => peer !== source && hears(peer, source) === false)
    if (deaf.length === 0) return []
    const helpers = this.neighbours().filter((peer) => peer < this.session && hears(peer, source))
    return deaf.filter((peer) => helpers.filter((helper) => hears(peer, helper)).length < FORWARDERS)
  }

  receiveBeat(link: string, beat: Beat, bytes: Uint8Array): void {
    const heardAt = this.time.now()
    if (!this.peers.has(beat.session) && !this.makeSpace()) return
    if (link === beat.session) this.linkHeardAt.set(link, heardAt)
    if (!this.isNews(beat.session, beat.serial)) return
    this.peers.set(beat.session, { beat, heardAt, since: Math.min(this.presentSince(beat.session), heardAt) })
    this.toForward.set(beat.session, [beat.session, beat.serial, bytes])
  }

  isNews(session: string, serial: number): boolean {
    return session !== this.session && serial > (this.peers.get(session)?.beat.serial ?? -1)
  }

  /** Sends each link, in one message, the latest heartbeats of those whom its peer does not hear. */
  forwardBeats(): void {
    if (this.toForward.size === 0 || this.time.now() - this.forwardedAt < FORWARD_EVERY_MS) return
    this.forwardedAt = this.time.now()
    const bundles = new Map<string, Forwarded[]>()
    for (const [source, beat] of this.toForward) {
      for (const peer of this.forwardingFor(source)) bundles.set(peer, [...(bundles.get(peer) ?? []), beat])
    }
    this.toForward.clear()
    for (const [peer, beats] of bundles) this.network.send(peer, 'live', encodeMessage({ type: 'forwarded', beats }))
  }

  receiveHears(link: string, sessions: string[]): void {
    if (this.peers.has(link)) this.heardBy.set(link, new Set(sessions))
  }

  sendBeat(beat: Beat, to = this.network.links()): void {
    const bytes = encodeMessage(beat)
    for (const peer of to) this.network.send(peer, 'live', bytes)
  }

  /** Tells everyone whom we hear if that has changed, and a new link in any case. */
  tellNeighbours(newLink?: string): void {
    const sessions = this.neighbours().sort()
    const changed = sessions.join() !== this.toldNeighbours
    if (!changed && !newLink) return
    if (!newLink) this.toldNeighbours = sessions.join()
    const bytes = encodeMessage({ type: 'hears', sessions })
    for (const peer of newLink ? [newLink] : this.network.links()) this.network.send(peer, 'live', bytes)
  }

  /** After sleeping or going offline, what we heard before says nothing of who is here. */
  forgetEveryone(): void {
    for (const peer of this.peers.values()) peer.heardAt = -Infinity
    this.linkHeardAt.clear()
  }

  /** Forgets those who are long gone, or all who are absent if the table is full. Gives whether another fits. */
  private makeSpace(): boolean {
    const [now, links] = [this.time.now(), this.network.links()]
    const since = now - (this.peers.size < MOST_PEERS ? FORGOTTEN_AFTER_MS : GONE_AFTER_MS)
    for (const [session, { heardAt }] of this.peers) {
      if (heardAt > since || links.includes(session)) continue
      for (const bySession of [this.peers, this.linkHeardAt, this.heardBy]) bySession.delete(session)
    }
    return this.peers.size < MOST_PEERS
  }
}
