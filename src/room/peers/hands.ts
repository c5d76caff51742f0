import { equalityDeep } from 'lib0/function'
import { HAND_EVERY_MS } from '../../timeline/timings'
import type { Clock, Network } from '../ports'
import { encodeMessage, MOST_PEERS, type HandMessage, type HandState } from './messages'
import type { Presence } from './presence'

export interface OtherHand extends HandState {
  session: string
  player: string
}

/** What each person is doing that is not an edit yet: cursor, view, selection, stroke. None of it is saved. */
export class Hands {
  private readonly mine: HandState = {}
  private sent: HandState = {}
  private audience = ''
  private cancelWait?: () => void
  /** The one that changed last comes last. */
  private readonly theirs = new Map<string, HandState>()
  private readonly listeners = new Set<() => void>()

  constructor(
    private readonly network: Network,
    private readonly presence: Presence,
    private readonly clock: Clock,
  ) {}

  /** Shows the others these parts of our hand. Null takes a part away. */
  show(parts: HandState): void {
    Object.assign(this.mine, parts)
    this.send()
  }

  others(): OtherHand[] {
    const players = new Map(this.presence.others().map(({ session, player }) => [session, player]))
    return [...this.theirs].flatMap(([session, hand]) => {
      const player = players.get(session)
      return player ? { ...hand, session, player } : []
    })
  }

  /** Calls the listener when another's hand changes, comes or goes, or a player's name or colour does. Gives a function that ends this. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  /** Only changes are sent, so whoever is new must be told everything. */
  update(playersVersion: number): void {
    const sessions = this.presence.others().map(({ session }) => session)
    const audience = [playersVersion, ...sessions, ...this.network.links()].join()
    if (audience === this.audience) return
    this.audience = audience
    this.sent = {}
    this.send()
    for (const listener of this.listeners) listener()
  }

  receive(link: string, { type, from, ...parts }: HandMessage): void {
    const session = from ?? link
    const hand = { ...this.theirs.get(session), ...parts }
    this.theirs.delete(session)
    this.theirs.set(session, hand)
    if (this.theirs.size > MOST_PEERS) this.theirs.delete(this.theirs.keys().next().value!)
    if (!from) this.sendTo(this.presence.forwardingFor(link), { type, from: link, ...parts })
    for (const listener of this.listeners) listener()
  }

  close(): void {
    this.cancelWait?.()
  }

  private send(): void {
    if (this.cancelWait) return
    const changed = Object.entries(this.mine).filter(
      ([part, value]) => !equalityDeep(value, this.sent[part as keyof HandState]),
    )
    if (changed.length === 0) return
    this.sent = { ...this.mine }
    this.sendTo(this.network.links(), { type: 'hand', ...Object.fromEntries(changed) })
    this.cancelWait = this.clock.after(HAND_EVERY_MS, () => {
      this.cancelWait = undefined
      this.send()
    })
  }

  private sendTo(peers: string[], message: HandMessage): void {
    const bytes = peers.length > 0 ? encodeMessage(message) : undefined
    for (const peer of peers) this.network.send(peer, 'live', bytes!)
  }
}
