import { setIfUndefined } from 'lib0/map'
import {
  FORGOTTEN_AFTER_MS,
  FORWARD_EVERY_MS,
  GONE_AFTER_MS,
  LINK_SILENT_AFTER_MS,
  MERGE_AFTER_AT_MOST_MS,
  SETTLED_AFTER_MS,
} from '../../timeline/timings'
import type { AwakeClock } from '../awake-clock'
import type { WhoIsHere, Network } from '../ports'
import { decodeMessage, encodeMessage, MOST_PEERS, type Beat, type Forwarded } from './messages'
import type { SignedBeats } from './signed-beats'

/** More than one, so that the death of a forwarder leaves no gap. */
const FORWARDERS = 2
/** A peer that hears no more than this many is sent heartbeats by all of them. */
const FEW_LINKS = 3
export const AS_BEFORE = new Uint8Array()

interface Peer {
  /** Its digest is up to date only if it came over the peer's own link. */
  beat: Beat
  /** The same, with whatever could not be believed of it. */
  whole: Beat
  bytes: Uint8Array
  heardAt: number
  /** When it last appeared after an absence. */
  since: number
  /** Whether it had been here before that. */
  isBack: boolean
  /** The links over which we have passed on what the beat says. */
  told: Set<string>
}

const isPresent = ({ beat, heardAt }: Peer, now: number): boolean => now - heardAt < GONE_AFTER_MS && !beat.leaving

/** Who is here, by their heartbeats, and who needs our help to hear whom. */
export class Presence implements WhoIsHere {
  /** Our latest heartbeat. */
  ownBytes?: Uint8Array
  private readonly peers = new Map<string, Peer>()
  /** A heartbeat may come before its session's pass, and is not sent again while it says the same. */
  private readonly unbelieved = new Map<string, Pick<Peer, 'whole' | 'bytes'>>()
  private readonly linkHeardAt = new Map<string, number>()
  private readonly heardBy = new Map<string, Set<string>>()
  /** By session, the link over which its latest heartbeat came. */
  private readonly toForward = new Map<string, string>()
  private forwardedAt = -Infinity
  private toldNeighbours = ''

  constructor(
    readonly session: string,
    private readonly network: Network,
    private readonly time: AwakeClock,
    private readonly signatures?: SignedBeats,
  ) {}

  /** The latest heartbeat of each other session that is present. */
  others(): Beat[] {
    const now = this.time.now()
    const beats = []
    for (const peer of this.peers.values()) if (isPresent(peer, now)) beats.push(peer.beat)
    return beats
  }

  /** The same, as they came. */
  heard(): Pick<Peer, 'whole' | 'bytes'>[] {
    return [...this.peers.values()].filter(({ heardAt }) => this.time.now() - heardAt < GONE_AFTER_MS)
  }

  /** Since when a session has been present without a break, or Infinity if it is absent. */
  presentSince(session: string): number {
    if (session === this.session) return -Infinity
    const peer = this.peers.get(session)
    return peer && isPresent(peer, this.time.now()) ? peer.since : Infinity
  }

  hasBeenAway(session: string): boolean {
    return this.presentSince(session) > this.time.now() - SETTLED_AFTER_MS
  }

  /** Whether a session is silent without having said goodbye, or has only just come back. */
  wasJustCutOff(session: string): boolean {
    const [peer, since] = [this.peers.get(session), this.presentSince(session)]
    return since === Infinity ? !peer?.beat.leaving : !!peer?.isBack && since > this.time.now() - MERGE_AFTER_AT_MOST_MS
  }

  /** The sessions that we hear over a link of our own. */
  neighbours(): string[] {
    const since = this.time.now() - LINK_SILENT_AFTER_MS
    return this.network.links().filter((peer) => (this.linkHeardAt.get(peer) ?? -Infinity) > since)
  }

  hears(session: string, other: string): boolean {
    return session === this.session ? this.neighbours().includes(other) : !!this.heardBy.get(session)?.has(other)
  }

  /** The links whose peers hear somebody that we do not, and so may pass on what we tell them. */
  goBetweens(): string[] {
    const near = new Set([this.session, ...this.neighbours()])
    return this.network.links().filter((peer) => [...(this.heardBy.get(peer) ?? [])].some((other) => !near.has(other)))
  }

  /**
   * The links over which to pass on something from `source`: those to peers that do not hear it themselves, unless
   * enough others with lower ids will.
   */
  forwardingFor(source: string, forwarders = FORWARDERS): string[] {
    const deaf = this.network.links().filter((peer) => peer !== source && this.heardBy.get(peer)?.has(source) === false)
    if (deaf.length === 0) return []
    const helpers = this.neighbours().filter((peer) => peer < this.session && this.hears(peer, source))
    return deaf.filter((peer) => helpers.filter((helper) => this.hears(peer, helper)).length < forwarders)
  }

  receiveBeat(link: string, whole: Beat, bytes: Uint8Array): void {
    const [heardAt, { signatures }, isFirstHand] = [this.time.now(), this, link === whole.session]
    const known = this.peers.get(whole.session)
    if (!known && !this.makeSpace()) return
    if (isFirstHand) this.linkHeardAt.set(link, heardAt)
    if (!this.isNews(whole.session, whole.serial)) return
    // A serial is not signed, so whoever passed one on could drown what a neighbour tells us.
    const isNeighbour = heardAt - (this.linkHeardAt.get(whole.session) ?? -Infinity) < LINK_SILENT_AFTER_MS
    const beat = !signatures ? whole : (isFirstHand || !isNeighbour) && signatures.believed(whole, isFirstHand)
    this.unbelieved.delete(whole.session)
    if (!beat && this.unbelieved.size < MOST_PEERS) this.unbelieved.set(whole.session, { whole, bytes })
    if (!beat) return
    const since = Math.min(this.presentSince(beat.session), heardAt)
    const isSame = known && beat.sameSince !== undefined && beat.sameSince === known.beat.sameSince
    const isBack = !!known && (known.isBack || known.since !== since)
    this.peers.set(beat.session, { beat, whole, bytes, heardAt, since, isBack, told: isSame ? known.told : new Set() })
    this.toForward.set(beat.session, link)
    // Followers see the board move only as often as they hear its leader.
    if (whole.leads.length > 0) this.forwardedAt = Math.min(this.forwardedAt, heardAt - FORWARD_EVERY_MS)
  }

  receiveForwarded(link: string, beats: Forwarded[]): void {
    for (const [session, serial, news] of beats) {
      if (!this.isNews(session, serial)) continue
      const known = this.unbelieved.get(session) ?? this.peers.get(session)
      const [beat, bytes] = news.length > 0 ? [decodeMessage(news), news] : [known?.whole, known?.bytes]
      if (beat?.type === 'beat' && beat.session === session) this.receiveBeat(link, { ...beat, serial }, bytes!)
    }
  }

  /** Sends each link, in one message, the latest heartbeats of those whom its peer does not hear. */
  forwardBeats(): void {
    if (this.toForward.size === 0 || this.time.now() - this.forwardedAt < FORWARD_EVERY_MS) return
    this.forwardedAt = this.time.now()
    const bundles = new Map<string, Forwarded[]>()
    for (const [source, via] of this.toForward) {
      const { beat, bytes, told } = this.peers.get(source)!
      for (const peer of this.forwardingFor(source)) {
        // Hubs would otherwise be told by every leaf what they have told each other.
        const hasIt = peer === via || (this.hears(peer, via) && this.heardBy.get(peer)!.size > FEW_LINKS)
        if (hasIt) continue
        setIfUndefined(bundles, peer, (): Forwarded[] => []).push([
          source,
          beat.serial,
          told.has(peer) ? AS_BEFORE : bytes,
        ])
        told.add(peer)
      }
    }
    this.toForward.clear()
    for (const [peer, beats] of bundles) this.network.send(peer, 'live', encodeMessage({ type: 'forwarded', beats }))
  }

  receiveHears(link: string, sessions: string[]): void {
    if (this.peers.has(link)) this.heardBy.set(link, new Set(sessions))
  }

  sendBeat(beat: Beat, to = this.network.links()): void {
    const bytes = (this.ownBytes = encodeMessage(this.signatures?.signed(beat) ?? beat))
    for (const peer of to) this.network.send(peer, 'live', bytes)
  }

  /** For a new link, which has been told nothing. */
  meet(link: string): void {
    for (const { told } of this.peers.values()) told.delete(link)
    this.network.send(link, 'live', encodeMessage({ type: 'hears', sessions: this.neighbours() }))
  }

  /** Tells everyone whom we hear, if that has changed. */
  tellNeighbours(): void {
    const sessions = this.neighbours().sort()
    if (sessions.join() === this.toldNeighbours) return
    this.toldNeighbours = sessions.join()
    const bytes = encodeMessage({ type: 'hears', sessions })
    for (const peer of this.network.links()) this.network.send(peer, 'live', bytes)
  }

  /** After sleeping or going offline, what we heard before says nothing of who is here. */
  forgetEveryone(): void {
    for (const peer of this.peers.values()) peer.heardAt = -Infinity
    this.linkHeardAt.clear()
  }

  /** For those who have been shut out. */
  forget(isGone: (beat: Beat) => boolean): void {
    for (const peer of this.peers.values()) if (isGone(peer.beat)) peer.heardAt = -Infinity
  }

  private isNews(session: string, serial: number): boolean {
    return session !== this.session && serial > (this.peers.get(session)?.beat.serial ?? -1)
  }

  /** Forgets those who are long gone, or all who are absent if the table is full. Gives whether another fits. */
  private makeSpace(): boolean {
    const [now, links] = [this.time.now(), this.network.links()]
    const since = now - (this.peers.size < MOST_PEERS ? FORGOTTEN_AFTER_MS : GONE_AFTER_MS)
    for (const [session, { heardAt }] of this.peers) {
      if (heardAt > since || links.includes(session)) continue
      for (const bySession of [this.peers, this.linkHeardAt, this.heardBy, this.toForward]) bySession.delete(session)
    }
    return this.peers.size < MOST_PEERS
  }
}
