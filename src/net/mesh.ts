import type * as Y from 'yjs'
import type { Clock, Lane, Network, NetworkEvents, SyncState } from '../room/ports'
import { problem } from '../world/problem'
import type { OpenBus } from './bus'
import { Dialler } from './dialler'
import type { Handshaking, Link, Linker, Manner } from './link'
import type { Seal } from './seal'
import { Signals } from './signals'
import { Sync } from './sync'

export interface MeshOptions {
  session: string
  doc: Y.Doc
  seal: Seal
  linker: Linker
  buses(): OpenBus[]
  clock: Clock
}

/** The room's network: links by signalling or by hand, and the order in which they sync. */
export class Mesh implements Network {
  /** Links by hand that are not open yet. */
  private readonly awaited = new Set<Link>()
  private readonly syncs = new WeakMap<Link, Sync>()
  private readonly signals: Signals
  private readonly dialler: Dialler
  private events?: NetworkEvents
  private online = false
  private cancelTick?: () => void

  constructor(private readonly options: MeshOptions) {
    this.signals = new Signals(options.session, options.seal, {
      openLinks: () => this.openLinks(),
      receive: (envelope, to) => this.dialler.receive(envelope, to),
      changed: () => {
        this.dialler.startAfresh()
        this.events?.changed()
      },
    })
    this.dialler = new Dialler(options.session, this.signals, (...how) => this.newLink(...how))
  }

  listen(events: NetworkEvents): void {
    this.events = events
  }

  setOnline(online: boolean): void {
    if (online === this.online) return
    this.online = online
    this.signals.open(online ? this.options.buses() : [])
    if (online) return this.tick()
    this.cancelTick?.()
    for (const link of this.awaited) link.close()
    this.dialler.hangUp()
  }

  /** For when the buses or the ICE servers have changed. A link keeps talking to those that it was made with. */
  changeServers(): void {
    if (!this.online) return
    this.signals.open(this.options.buses())
    for (const link of [...this.awaited, ...this.dialler.links]) {
      if (this.options.linker.usesFormerServers(link)) link.close()
    }
  }

  /** A link whose signals people carry themselves. It takes as long as they do, and once open is like any other. */
  linkByHand(peer: string, offers: boolean, { signal, opened, closed }: Handshaking): Link {
    if (!this.online) throw problem('workingOffline')
    const link = this.newLink(
      peer,
      { offers, trickle: false },
      {
        signal,
        opened: () => {
          this.awaited.delete(link)
          this.dialler.adopt(link)
          this.signals.usesLinks = true
          opened()
        },
        closed: () => {
          this.awaited.delete(link)
          closed()
        },
      },
    )
    this.awaited.add(link)
    return link
  }

  links(): string[] {
    return this.openLinks().map(({ peer }) => peer)
  }

  firstSyncWith(peer: string): SyncState {
    return this.syncWith(peer)?.state ?? 'awaited'
  }

  send(peer: string, lane: Lane, bytes: Uint8Array): void {
    this.dialler.linkTo(peer)?.send(lane, bytes)
  }

  sendUpdate(peer: string, update: Uint8Array): void {
    this.syncWith(peer)?.sendUpdate(update)
  }

  requestSync(peer: string): void {
    // What we lack is most likely the large message that is already on its way.
    const isBusy = this.openLinks().some((link) => link.isReceiving('document') && link.silentSeconds <= 1)
    if (!isBusy) this.syncWith(peer)?.request()
  }

  reach(): { signalling: boolean; unreachablePeer: boolean } {
    return { signalling: this.signals.connected, unreachablePeer: this.dialler.hasUnreachablePeer }
  }

  private openLinks(): Link[] {
    return this.dialler.links.filter(({ open }) => open)
  }

  private syncWith(peer: string): Sync | undefined {
    const link = this.dialler.linkTo(peer)
    return link && this.syncs.get(link)
  }

  private tick(): void {
    this.cancelTick = this.options.clock.after(1000, () => this.tick())
    this.dialler.tick()
    this.startSyncs()
  }

  private newLink(peer: string, manner: Manner, { signal, opened, closed }: Handshaking): Link {
    const link: Link = this.options.linker.link(peer, manner, {
      signal,
      opened: () => {
        opened()
        this.events?.linked(link.peer)
        this.startSyncs()
      },
      message: (lane, bytes) => {
        if (lane === 'document') sync.receive(bytes)
        else if (lane === 'signals') this.signals.receiveFromLink(link, bytes)
        else this.events?.message(link.peer, bytes)
      },
      closed: () => {
        this.dialler.forget(link)
        closed()
        this.events?.changed()
      },
    })
    const sync = new Sync(link, this.options.doc, this.options.clock, {
      answered: () => {
        this.startSyncs()
        this.events?.changed()
      },
      unreadable: () => this.events?.unreadable(link.peer),
    })
    this.syncs.set(link, sync)
    return link
  }

  /** The first sync may be large, so only one peer is asked until it has ended. The rest then have little to send. */
  private startSyncs(): void {
    const syncs = this.openLinks().map((link) => this.syncs.get(link)!)
    const hasDocument = syncs.some(({ state }) => state === 'synced')
    for (const sync of syncs.filter(({ state }) => state !== 'synced')) {
      const isFetching = syncs.some(({ awaitsAnswer, link }) => awaitsAnswer && link.silentSeconds <= 1)
      if (hasDocument || !isFetching) sync.request()
    }
  }
}
