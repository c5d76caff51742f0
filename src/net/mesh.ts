import type { Clock, Lane, Network, NetworkEvents } from '../room/ports'
import { LIMITS } from '../world/limits'
import { problem } from '../world/problem'
import type { OpenBus } from './bus'
import type { Seal } from './seal'
import { EVERYONE, Signals, type Envelope } from './signals'
import type { Link, Linker, LinkEvents } from './webrtc'

// Times are counted in ticks of a one-second timer, so that a stall of our own is not held against anyone.
const HELLO_EVERY_SECONDS = 2
const HELLO_LASTS_SECONDS = 6
const ATTEMPT_SECONDS = 10
const SILENT_LINK_SECONDS = 8
const UNREACHABLE_AFTER_SECONDS = 5
/** If a class made all its links at once, each attempt could be slowed until it timed out, and begin again for ever. */
const OFFERS_AT_ONCE = 2
/** An attempt that has its answer and still no link may be to someone out of reach, so it soon stops holding others up. */
const ANSWERED_OFFER_COUNTS_SECONDS = 2
/** Above the limit on sessions, so that those past it can watch. */
const MOST_LINKS = 2 * LIMITS.sessions

interface Contact {
  link?: Link
  /** The offering side numbers its attempts, so that a stray signal of an old one is harmless. */
  attempt: number
  /** Seconds since our offer was answered, if it has been. */
  sinceAnswer?: number
  sinceHello: number
  withoutLink: number
}

export interface MeshOptions {
  session: string
  seal: Seal
  linker: Linker
  buses(): OpenBus[]
  clock: Clock
}

type Handshaking = Pick<LinkEvents, 'signal' | 'opened' | 'closed'>

/** Keeps a link to everyone who says hello. The lower id always offers, so offers never cross. */
export class Mesh implements Network {
  private readonly contacts = new Map<string, Contact>()
  /** Links by hand that are not open yet. */
  private readonly awaited = new Set<Link>()
  private readonly signals: Signals
  private events?: NetworkEvents
  private online = false
  private cancelTick?: () => void
  private seconds = 0
  private attempts = 0

  constructor(private readonly options: MeshOptions) {
    this.signals = new Signals(options.session, options.seal, {
      openLinks: () => this.openLinks(),
      receive: (envelope, to) => this.receive(envelope, to),
      changed: () => {
        for (const contact of this.contacts.values()) this.dropAttempt(contact)
        this.signals.send(EVERYONE, { isBack: true })
        this.events?.changed()
      },
    })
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
    for (const { link } of this.contacts.values()) link?.close()
    this.contacts.clear()
  }

  /** For when the buses or the ICE servers have changed. A link keeps talking to those that it was made with. */
  changeServers(): void {
    if (!this.online) return
    this.signals.open(this.options.buses())
    for (const link of [...this.awaited, ...[...this.contacts.values()].flatMap(({ link }) => link ?? [])]) {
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
          const contact = this.contacts.get(link.peer) ?? { attempt: 0, sinceHello: Infinity, withoutLink: 0 }
          this.dropLink(contact)
          this.contacts.set(link.peer, Object.assign(contact, { link }))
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

  isSynced(peer: string): boolean {
    return this.linkTo(peer)?.synced ?? false
  }

  send(peer: string, lane: Lane, bytes: Uint8Array): void {
    this.linkTo(peer)?.send(lane, bytes)
  }

  sendUpdate(peer: string, update: Uint8Array): void {
    this.linkTo(peer)?.sendUpdate(update)
  }

  requestSync(peer: string): void {
    // What we lack is most likely the large message that is already on its way.
    const isBusy = this.openLinks().some((link) => link.isReceivingDocument && link.silentSeconds <= 1)
    if (!isBusy) this.linkTo(peer)?.requestSync()
  }

  reach(): { signalling: boolean; unreachablePeer: boolean } {
    return {
      signalling: this.signals.connected,
      unreachablePeer: [...this.contacts.values()].some(
        ({ sinceHello, withoutLink }) => sinceHello <= HELLO_EVERY_SECONDS && withoutLink > UNREACHABLE_AFTER_SECONDS,
      ),
    }
  }

  close(): void {
    this.setOnline(false)
  }

  private linkTo(peer: string): Link | undefined {
    return this.contacts.get(peer)?.link
  }

  private openLinks(): Link[] {
    return [...this.contacts.values()].flatMap(({ link }) => (link?.open ? link : []))
  }

  private tick(): void {
    this.cancelTick = this.options.clock.after(1000, () => this.tick())
    if (this.seconds++ % HELLO_EVERY_SECONDS === 0) this.signals.send(EVERYONE)
    for (const [peer, contact] of this.contacts) {
      const { link } = contact
      if (contact.sinceAnswer !== undefined) contact.sinceAnswer++
      const isCalling = ++contact.sinceHello <= HELLO_LASTS_SECONDS
      contact.withoutLink = link?.open ? 0 : contact.withoutLink + 1
      if (link) link.silentSeconds++
      // A silent link is worth more than none, unless the bus can make us another.
      const isDead = link?.open
        ? isCalling && link.silentSeconds > SILENT_LINK_SECONDS
        : (link?.silentSeconds ?? 0) > ATTEMPT_SECONDS
      if (isDead) this.dropLink(contact)
      if (!isCalling && !contact.link) this.contacts.delete(peer)
    }
    this.makeOffers()
    this.startSyncs()
  }

  private receive({ from, isBack, signal }: Envelope, to: string): void {
    const { session } = this.options
    if (!this.contacts.has(from) && this.contacts.size >= MOST_LINKS) return
    const contact = this.contacts.get(from) ?? { attempt: 0, sinceHello: 0, withoutLink: 0 }
    this.contacts.set(from, contact)
    contact.sinceHello = 0

    if (!signal) {
      if (isBack) this.dropAttempt(contact)
      this.makeOffers()
      // They are to offer, and need not wait for our next hello to learn that we are here.
      if (to === EVERYONE && from < session && !contact.link?.open) this.signals.send(from)
      return
    }
    if (from < session && signal.attempt > contact.attempt) this.startLink(from, contact, signal.attempt)
    if (signal.attempt !== contact.attempt) return
    contact.sinceAnswer ??= 0
    contact.link?.signal(signal.data)
  }

  /** Those who have been tried least lately come first. */
  private makeOffers(): void {
    const ours = [...this.contacts].filter(([peer]) => this.options.session < peer)
    const underWay = ours.filter(
      ([, { link, sinceAnswer = 0, sinceHello }]) =>
        link && !link.open && sinceAnswer <= ANSWERED_OFFER_COUNTS_SECONDS && sinceHello <= HELLO_LASTS_SECONDS,
    )
    const waiting = ours
      .filter(([, { link, sinceHello }]) => !link && sinceHello <= HELLO_LASTS_SECONDS)
      .sort(([, a], [, b]) => a.attempt - b.attempt)
    for (const [peer, contact] of waiting.slice(0, Math.max(OFFERS_AT_ONCE - underWay.length, 0))) {
      this.startLink(peer, contact, ++this.attempts)
    }
  }

  private startLink(peer: string, contact: Contact, attempt: number): void {
    this.dropLink(contact)
    contact.attempt = attempt
    contact.sinceAnswer = undefined
    contact.link = this.newLink(
      peer,
      { offers: this.options.session < peer, trickle: true },
      {
        signal: (data) => this.signals.send(peer, { signal: { attempt, data: { ...data } } }),
        opened: () => this.makeOffers(),
        closed() {},
      },
    )
  }

  private newLink(peer: string, manner: Parameters<Linker['link']>[1], { signal, opened, closed }: Handshaking): Link {
    const link: Link = this.options.linker.link(peer, manner, {
      signal,
      opened: () => {
        opened()
        this.events?.linked(link.peer)
        this.startSyncs()
      },
      synced: () => {
        this.startSyncs()
        this.events?.changed()
      },
      message: (lane, bytes) =>
        lane === 'signals' ? this.signals.receiveFromLink(link, bytes) : this.events?.message(link.peer, bytes),
      unreadable: () => this.events?.unreadable(link.peer),
      closed: () => {
        const contact = this.contacts.get(link.peer)
        if (contact?.link === link) contact.link = undefined
        closed()
        this.events?.changed()
      },
    })
    return link
  }

  /** Signals that were sent while either side was off the bus are lost, so that attempt could only time out. */
  private dropAttempt(contact: Contact): void {
    if (!contact.link?.open) this.dropLink(contact)
  }

  private dropLink(contact: Contact): void {
    contact.link?.close()
    contact.link = undefined
  }

  /** The first sync may be large, so only one peer is asked until it has ended. The rest then have little to send. */
  private startSyncs(): void {
    const links = this.openLinks()
    const hasDocument = links.some((link) => link.synced)
    for (const link of links.filter(({ synced }) => !synced)) {
      const isFetching = links.some((other) => other.awaitsSync && other.silentSeconds <= 1)
      if (hasDocument || !isFetching) link.requestSync()
    }
  }
}
