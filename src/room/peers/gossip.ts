import * as Y from 'yjs'
import { COMPARE_EVERY_MS } from '../../timeline/timings'
import { SetHash } from '../../world/hash'
import type { AwakeClock } from '../awake-clock'
import { Delivery, type Network } from '../ports'
import type { Presence } from './presence'

/**
 * Spreads the document. An update goes straight from its author to every link, and is passed on only to peers that do
 * not hear its sender: if everyone relayed everything, a class of 26 would send each stroke 650 times.
 * Whatever that misses shows as a difference of digests, and is fetched.
 */
export class Gossip {
  private cachedDigest?: string
  private comparedAt = 0
  private differing: string[] = []
  private agreeing: string[] = []
  private turn = 0

  constructor(
    private readonly doc: Y.Doc,
    private readonly network: Network,
    private readonly presence: Presence,
    private readonly time: AwakeClock,
    isJoining: () => boolean,
  ) {
    doc.on('update', (update, origin: unknown) => {
      this.cachedDigest = undefined
      const { from, firstSync } = origin instanceof Delivery ? origin : { from: null, firstSync: false }
      if (!from) {
        for (const peer of network.links()) network.sendUpdate(peer, update, false)
        // A file is how people bring over what is too large for their link.
        if (firstSync) for (const peer of network.links()) network.restartIfHeldUp(peer)
      } else if (!firstSync || !isJoining()) {
        // What is late for a hub is late for the leader behind it. What a newcomer gets, the others have already.
        for (const peer of presence.forwardingFor(from)) network.sendUpdate(peer, update, firstSync)
      }
    })
  }

  /** A hash of how much we hold from each writer. */
  digest(): string {
    if (this.cachedDigest) return this.cachedDigest
    const hash = new SetHash()
    for (const client of this.doc.store.clients.keys()) hash.add(client, Y.getState(this.doc.store, client), 0)
    return (this.cachedDigest = hash.digest())
  }

  /** Whether every neighbour has said that they hold what we do. */
  get isInStep(): boolean {
    const neighbours = this.presence.neighbours()
    return this.presence
      .others()
      .every(({ session, digest }) => !neighbours.includes(session) || digest === this.digest())
  }

  isInStepWith(peer: string): boolean {
    return this.presence.others().some(({ session, digest }) => session === peer && digest === this.digest())
  }

  update(): void {
    if (this.time.now() - this.comparedAt < COMPARE_EVERY_MS) return
    this.comparedAt = this.time.now()
    const neighbours = this.presence.neighbours()
    const differing = this.presence
      .others()
      .filter((beat) => beat.digest !== this.digest() && neighbours.includes(beat.session))
      .map((beat) => beat.session)
    // One difference is usually an update on its way.
    const lasting = differing.filter((session) => this.differing.includes(session))
    this.differing = differing
    const agreeing = neighbours.filter((peer) => !differing.includes(peer))
    for (const peer of agreeing) if (this.agreeing.includes(peer)) this.network.restartIfHeldUp(peer)
    this.agreeing = agreeing
    if (lasting.length > 0) this.network.requestSync(lasting[this.turn++ % lasting.length])
  }
}
