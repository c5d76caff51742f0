import * as v from 'valibot'
import type { Clock, Lane, Network, NetworkEvents } from '../room/ports'
import { Count, Id } from '../timeline/values'
import { LIMITS } from '../world/limits'
import type { Bus, OpenBus } from './bus'
import type { Seal } from './seal'
import type { Link, Linker } from './webrtc'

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

const Envelope = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    from: Id,
    isBack: v.optional(v.boolean()),
    signal: v.optional(v.object({ attempt: Count, data: v.looseObject({}) })),
  }),
)
/** Without a signal, an envelope is a hello. The first after reaching the bus says that its sender `isBack`. */
type Envelope = v.InferOutput<typeof Envelope>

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
  openBus: OpenBus
  clock: Clock
}

/** Keeps a link to everyone who says hello on the bus. The lower id always offers, so offers never cross. */
export class Mesh implements Network {
  private readonly contacts = new Map<string, Contact>()
  private events?: NetworkEvents
  private bus?: Bus
  private cancelTick?: () => void
  private seconds = 0
  private attempts = 0

  constructor(private readonly options: MeshOptions) {}

  listen(events: NetworkEvents): void {
    this.events = events
  }

  setOnline(online: boolean): void {
    if (online === (this.bus !== undefined)) return
    if (online) {
      this.bus = this.options.openBus(this.options.seal.topic, {
        receive: (text) => this.receive(text),
        changed: () => {
          for (const contact of this.contacts.values()) this.dropAttempt(contact)
          this.publish('', { isBack: true })
          this.events?.changed()
        },
      })
      this.tick()
      return
    }
    this.cancelTick?.()
    this.bus?.close()
    this.bus = undefined
    for (const { link } of this.contacts.values()) link?.close()
    this.contacts.clear()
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
      signalling: this.bus?.connected ?? false,
      unreachablePeer: [...this.contacts.values()].some(
        ({ sinceHello, withoutLink }) => sinceHello <= HELLO_EVERY_SECONDS && withoutLink > UNREACHABLE_AFTER_SECONDS,
      ),
    }
  }

  close(): void {
    this.setOnline(false)
    this.options.linker.stop()
  }

  private linkTo(peer: string): Link | undefined {
    return this.contacts.get(peer)?.link
  }

  private openLinks(): Link[] {
    return [...this.contacts.values()].flatMap(({ link }) => (link?.open ? link : []))
  }

  private tick(): void {
    this.cancelTick = this.options.clock.after(1000, () => this.tick())
    if (this.seconds++ % HELLO_EVERY_SECONDS === 0) this.publish('')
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

  /** The recipient stands in clear, so that a crowd need not decrypt each other's signals. Everyone is `''`. */
  private publish(to: string, content: Omit<Envelope, 'from'> = {}): void {
    const { seal, session } = this.options
    this.bus?.publish(`${to}.${seal.close(JSON.stringify({ from: session, ...content } satisfies Envelope))}`)
  }

  private receive(text: string): void {
    const { seal, session } = this.options
    const [to, sealed = ''] = text.split('.', 2)
    if (to !== '' && to !== session) return
    const envelope = v.safeParse(Envelope, seal.open(sealed))
    if (!envelope.success || envelope.output.from === session) return
    const { from, isBack, signal } = envelope.output

    if (!this.contacts.has(from) && this.contacts.size >= MOST_LINKS) return
    const contact = this.contacts.get(from) ?? { attempt: 0, sinceHello: 0, withoutLink: 0 }
    this.contacts.set(from, contact)
    contact.sinceHello = 0

    if (!signal) {
      if (isBack) this.dropAttempt(contact)
      this.makeOffers()
      // They are to offer, and need not wait for our next hello to learn that we are here.
      if (to === '' && from < session && !contact.link?.open) this.publish(from)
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
    const waiting = ours.filter(([, { link }]) => !link).sort(([, a], [, b]) => a.attempt - b.attempt)
    for (const [peer, contact] of waiting.slice(0, Math.max(OFFERS_AT_ONCE - underWay.length, 0))) {
      this.startLink(peer, contact, ++this.attempts)
    }
  }

  private startLink(peer: string, contact: Contact, attempt: number): void {
    const { linker, session } = this.options
    this.dropLink(contact)
    contact.attempt = attempt
    contact.sinceAnswer = undefined
    const link: Link = linker.link(peer, session < peer, {
      signal: (data) => this.publish(peer, { signal: { attempt, data: { ...data } } }),
      opened: () => {
        this.events?.linked(peer)
        this.makeOffers()
        this.startSyncs()
      },
      synced: () => {
        this.startSyncs()
        this.events?.changed()
      },
      message: (bytes) => this.events?.message(peer, bytes),
      unreadable: () => this.events?.unreadable(peer),
      closed: () => {
        if (contact.link === link) contact.link = undefined
        this.events?.changed()
      },
    })
    contact.link = link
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
