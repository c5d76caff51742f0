import { WAIT_FOR_PEERS_MS } from '../../timeline/timings'
import type { AwakeClock } from '../awake-clock'
import type { Network } from '../ports'
import type { Presence } from './presence'

/** A session that has just opened or woken may hold an old document, so it gives others time to appear before it leads. */
export class Readiness {
  private waitingUntil?: number

  constructor(
    private readonly network: Network,
    private readonly presence: Presence,
    private readonly time: AwakeClock,
  ) {}

  get ready(): boolean {
    return this.waitingUntil === undefined
  }

  waitForPeers(): void {
    this.waitingUntil = this.time.now() + WAIT_FOR_PEERS_MS
  }

  update(online: boolean, hasTimeline: boolean): void {
    if (this.time.hasJustWoken() && this.presence.others().length > 0) {
      this.presence.forgetEveryone()
      this.waitForPeers()
    }
    if (this.waitingUntil === undefined) return
    const syncs = this.presence.neighbours().map((peer) => this.network.firstSyncWith(peer))
    const hasSynced = syncs.includes('synced')
    // While somebody is heard, their document is on its way, however large it is.
    const hasWaited = this.time.now() >= this.waitingUntil && (hasSynced || !syncs.includes('awaited'))
    // Two newcomers may well meet each other before they meet the room.
    if (!online || hasWaited || (hasSynced && hasTimeline)) this.waitingUntil = undefined
  }
}
