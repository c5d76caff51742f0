// The wires under the real mesh: a signalling bus, and links that behave as WebRTC's do.
import type * as Y from 'yjs'
import type { BusEvents } from '../../src/net/bus'
import type { Link, LinkEvents, LinkLane, Manner } from '../../src/net/link'
import { Mesh } from '../../src/net/mesh'
import { Seal } from '../../src/net/seal'
import type { Random } from '../../src/world/random'
import type { Thread, Time } from './time'

const RESEND_AFTER_MS = 200
/** How long WebRTC goes on trying a link over which nothing passes. */
const GIVES_UP_AFTER_MS = 20_000
const SEAL = new Seal('0000-0000-0000-0000')

interface Host {
  device: number
  thread: Thread
}

/** The wires between all simulated tabs, which can be cut in either direction. */
export class Wires {
  /** Between devices, as "from>to". */
  readonly cuts = new Set<string>()
  latencyMs = 20
  /** May change what a link is about to carry. */
  spoil: (lane: LinkLane, bytes: Uint8Array, to: number) => Uint8Array = (_, bytes) => bytes
  /** The links that have made an offer, by the number in it. */
  readonly offers: SimulatedLink[] = []
  private readonly listeners = new Map<Host, BusEvents>()

  constructor(
    readonly time: Time,
    private readonly random: Random,
  ) {}

  passes(from: Host, to: Host) {
    return !this.cuts.has(`${from.device}>${to.device}`) && to.thread.isRunning
  }

  later(run: () => void) {
    this.time.after(1 + this.random.below(this.latencyMs), run)
  }

  mesh(host: Host, session: string, doc: Y.Doc) {
    const linker = { link: (...how) => new SimulatedLink(this, host, ...how), usesFormerServers: () => false }
    const buses = () => [(_topic, events) => this.bus(host, events)]
    return new Mesh({ session, doc, seal: SEAL, clock: host.thread, linker, buses })
  }

  /** A cut between two devices stops their signals too. */
  private bus(host: Host, events: BusEvents) {
    const bus = {
      connected: false,
      publish: (text: string) => {
        if (!bus.connected) return
        this.later(() => {
          for (const [other, { receive }] of this.listeners) if (this.passes(host, other)) receive(text)
        })
      },
      close: () => {
        cancel()
        bus.connected = false
        this.listeners.delete(host)
      },
    }
    const cancel = host.thread.after(this.random.below(this.latencyMs), () => {
      bus.connected = true
      this.listeners.set(host, events)
      events.changed()
    })
    return bus
  }
}

/** One end of a link. Each lane is reliable and ordered, but lanes overtake each other. */
class SimulatedLink implements Link {
  open = false
  silentSeconds = 0
  private closed = false
  private far?: SimulatedLink
  private readonly lanes: Record<string, (() => void)[]> = {}

  constructor(
    private readonly wires: Wires,
    private readonly host: Host,
    public peer: string,
    { offers }: Manner,
    private readonly events: LinkEvents,
  ) {
    if (offers) host.thread.after(0, () => this.closed || events.signal({ offer: wires.offers.push(this) - 1 }))
  }

  isReceiving() {
    return false
  }

  /** After the offer and the answer, it takes a round trip over the link itself. */
  signal({ offer }) {
    if (offer === undefined) return this.carry('document', () => this.far?.answerCheck())
    this.far = this.wires.offers[offer]
    this.far.far = this
    this.events.signal({})
  }

  send(lane: LinkLane, bytes: Uint8Array) {
    if (!this.open) return
    const { far } = this
    const carried = this.wires.spoil(lane, bytes, far.host.device)
    this.carry(lane, () => {
      far.becomeOpen()
      far.silentSeconds = 0
      far.events.message(lane, carried)
    })
  }

  close() {
    if (this.closed) return
    this.open = false
    this.closed = true
    this.host.thread.after(0, () => this.events.closed())
    const { far, wires } = this
    if (far) wires.later(() => wires.passes(this.host, far.host) && far.close())
  }

  private answerCheck() {
    this.carry('document', () => this.far.becomeOpen())
    this.becomeOpen()
  }

  private becomeOpen() {
    if (this.open || this.closed) return
    this.open = true
    this.silentSeconds = 0
    this.events.opened()
  }

  private carry(lane: LinkLane, deliver: () => void) {
    const queue = (this.lanes[lane] ??= [])
    if (queue.push(deliver) > 1) return
    const flush = (count: number, stuckMs = 0) => {
      const { far, host, wires } = this
      // What a tab had not got out before it died or hung up is lost.
      if (this.closed || host.thread.dead) return
      if (stuckMs > GIVES_UP_AFTER_MS) return this.close()
      if (far.closed || !wires.passes(host, far.host))
        return wires.time.after(RESEND_AFTER_MS, () => flush(queue.length, stuckMs + RESEND_AFTER_MS))
      for (const deliverOne of queue.slice(0, count)) if (!far.closed) deliverOne()
      queue.splice(0, count)
      if (queue.length > 0) schedule()
    }
    const schedule = () => {
      const count = queue.length
      this.wires.later(() => flush(count))
    }
    schedule()
  }
}
