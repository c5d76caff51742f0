import { LIMITS } from '../world/limits'
import type { Handshaking, Link, Manner } from './link'
import { EVERYONE, type Envelope, type Signals } from './signals'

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

/** Keeps a link to everyone who says hello. The lower id always offers, so offers never cross. */
export class Dialler {
  private readonly contacts = new Map<string, Contact>()
  private seconds = 0
  private attempts = 0

  constructor(
    private readonly session: string,
    private readonly signals: Signals,
    private readonly newLink: (peer: string, manner: Manner, events: Handshaking) => Link,
  ) {}

  /** Those that are still being made as well. */
  get links(): Link[] {
    return [...this.contacts.values()].flatMap(({ link }) => link ?? [])
  }

  get hasUnreachablePeer(): boolean {
    return [...this.contacts.values()].some(
      ({ sinceHello, withoutLink }) => sinceHello <= HELLO_EVERY_SECONDS && withoutLink > UNREACHABLE_AFTER_SECONDS,
    )
  }

  linkTo(peer: string): Link | undefined {
    return this.contacts.get(peer)?.link
  }

  /** Takes a link that was made in another way, in place of any to the same peer. */
  adopt(link: Link): void {
    const contact = this.contacts.get(link.peer) ?? { attempt: 0, sinceHello: Infinity, withoutLink: 0 }
    this.dropLink(contact)
    this.contacts.set(link.peer, Object.assign(contact, { link }))
  }

  forget(closed: Link): void {
    const contact = this.contacts.get(closed.peer)
    if (contact?.link === closed) contact.link = undefined
  }

  /** For when a bus has come or gone. */
  startAfresh(): void {
    for (const contact of this.contacts.values()) this.dropAttempt(contact)
    this.signals.send(EVERYONE, { isBack: true })
  }

  hangUp(): void {
    for (const link of this.links) link.close()
    this.contacts.clear()
  }

  /** Call it once a second. */
  tick(): void {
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
  }

  receive({ from, isBack, signal }: Envelope, to: string): void {
    const { session } = this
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
    const ours = [...this.contacts].filter(([peer]) => this.session < peer)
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
      { offers: this.session < peer, trickle: true },
      {
        signal: (data) => this.signals.send(peer, { signal: { attempt, data: { ...data } } }),
        opened: () => this.makeOffers(),
        closed() {},
      },
    )
  }

  /** Signals that were sent while either side was off the bus are lost, so that attempt could only time out. */
  private dropAttempt(contact: Contact): void {
    if (!contact.link?.open) this.dropLink(contact)
  }

  private dropLink(contact: Contact): void {
    contact.link?.close()
    contact.link = undefined
  }
}
