import * as v from 'valibot'
import { Count, Id } from '../timeline/values'
import { openAll, type Bus, type OpenBus } from './bus'
import type { Link } from './link'
import type { Seal } from './seal'

/** Far more than a full room sends in the time by which one bus may trail another. */
const REMEMBERED = 4096
/** A sealed text starts with its random nonce. */
const NONCE_LENGTH = 32

const Envelope = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    from: Id,
    isBack: v.optional(v.boolean()),
    signal: v.optional(v.object({ attempt: Count, data: v.looseObject({}) })),
  }),
)
/** Without a signal, an envelope is a hello. The first after reaching a bus says that its sender `isBack`. */
export type Envelope = v.InferOutput<typeof Envelope>

/** With `except`, the text is to be passed on to all but those. Without, it is for whoever gets it. */
const Relayed = v.pipe(v.string(), v.parseJson(), v.object({ text: v.string(), except: v.optional(v.array(Id)) }))
type Relayed = v.InferOutput<typeof Relayed>

export const EVERYONE = ''

interface Surroundings {
  openLinks(): Link[]
  receive(envelope: Envelope, to: string): void
  changed(): void
}

/**
 * Carries sealed envelopes between sessions, each once, over every bus. Once somebody has come by invitation, and so may
 * be on no bus, they also go by way of the links: a neighbour passes them on to those whom the sender is not linked to.
 */
export class Signals {
  usesLinks = false
  private bus?: Bus
  private readonly seen = new Set<string>()

  constructor(
    private readonly session: string,
    private readonly seal: Seal,
    private readonly around: Surroundings,
  ) {}

  get connected(): boolean {
    return this.bus?.connected ?? false
  }

  /** Takes these buses in place of any others. */
  open(buses: OpenBus[]): void {
    this.bus?.close()
    this.bus = openAll(buses, this.seal.topic, { receive: (text) => this.receive(text), changed: this.around.changed })
  }

  /** The recipient stands in clear, so that a crowd need not decrypt each other's signals. */
  send(to: string, content: Omit<Envelope, 'from'> = {}): void {
    const text = `${to}.${this.seal.encrypt(JSON.stringify({ from: this.session, ...content } satisfies Envelope))}`
    this.bus?.publish(text)
    if (!this.usesLinks) return
    const links = this.around.openLinks()
    relay(links, { text, except: links.map(({ peer }) => peer) })
  }

  receiveFromLink(from: Link, bytes: Uint8Array): void {
    const relayed = v.safeParse(Relayed, new TextDecoder().decode(bytes))
    if (!relayed.success) return
    this.usesLinks = true
    const { text, except } = relayed.output
    if (!except) return this.receive(text)
    const [to] = text.split('.', 1)
    const needsIt = ({ peer }: Link): boolean => (to === EVERYONE ? !except.includes(peer) : peer === to)
    relay(
      this.around.openLinks().filter((link) => link !== from && needsIt(link)),
      { text },
    )
  }

  private receive(text: string): void {
    const [to, sealed = ''] = text.split('.', 2)
    const nonce = sealed.slice(0, NONCE_LENGTH)
    if ((to !== EVERYONE && to !== this.session) || this.seen.has(nonce)) return
    const envelope = v.safeParse(Envelope, this.seal.decrypt(sealed))
    if (!envelope.success || envelope.output.from === this.session) return
    this.seen.add(nonce)
    if (this.seen.size > REMEMBERED) this.seen.delete(this.seen.values().next().value!)
    this.around.receive(envelope.output, to)
  }
}

function relay(links: Link[], relayed: Relayed): void {
  const bytes = new TextEncoder().encode(JSON.stringify(relayed))
  for (const link of links) link.send('signals', bytes)
}
