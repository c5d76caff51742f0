import * as Y from 'yjs'
import { Delivery, type Network, type NetworkEvents } from '../../src/room/ports'
import type { Random } from '../../src/world/random'
import type { Thread, Time } from './time'

const SILENT_LINK_MS = 8000
const TEND_EVERY_MS = 200

/** One direction of a link. Like a data channel, each lane is reliable and ordered, but lanes overtake each other. */
interface End {
  owner: Endpoint
  far: End
  open: boolean
  synced: boolean
  awaitsSync: boolean
  heardAt: number
  lanes: Record<string, { queue: (() => void)[]; held: boolean }>
}

/** The wires between all simulated tabs, which can be cut in either direction. */
export class Wires {
  readonly endpoints = new Set<Endpoint>()
  /** Between devices, as "from>to". */
  readonly cuts = new Set<string>()
  latencyMs = 20

  constructor(
    readonly time: Time,
    private readonly random: Random,
  ) {
    this.tend()
  }

  passes(from: Endpoint, to: Endpoint) {
    return !this.cuts.has(`${from.device}>${to.device}`) && to.thread.isRunning
  }

  send(end: End | undefined, lane: string, deliver: (far: End) => void) {
    if (!end?.open) return
    const channel = (end.lanes[lane] ??= { queue: [], held: false })
    channel.queue.push(() => deliver(end.far))
    if (channel.held) return
    channel.held = true
    const flush = (count: number) => {
      // What a tab had not got out before it died or hung up is lost.
      if (!end.open || !end.far.open || end.owner.thread.dead) return
      if (!this.passes(end.owner, end.far.owner))
        return this.time.after(TEND_EVERY_MS, () => flush(channel.queue.length))
      end.far.heardAt = this.time.now
      for (const deliverOne of channel.queue.splice(0, count)) deliverOne()
      channel.held = channel.queue.length > 0
      if (channel.held) schedule()
    }
    const schedule = () => {
      const count = channel.queue.length
      this.time.after(1 + this.random.below(this.latencyMs), () => flush(count))
    }
    schedule()
  }

  /** Does what the mesh does: drops links that have long been silent, and makes those that can be made. */
  private tend() {
    this.time.after(TEND_EVERY_MS, () => this.tend())
    const active = [...this.endpoints].filter(({ online, thread }) => online && thread.isRunning)
    for (const endpoint of active) {
      for (const [peer, end] of endpoint.ends) {
        const heardHangUp = !end.far.open && this.passes(end.far.owner, endpoint)
        if (heardHangUp || this.time.now - end.heardAt > SILENT_LINK_MS) endpoint.hangUp(peer)
      }
    }
    for (const a of active) {
      for (const b of active) {
        const isMissing = a.session < b.session && !a.ends.has(b.session)
        if (isMissing && this.passes(a, b) && this.passes(b, a) && this.random.chance(0.5)) this.connect(a, b)
      }
    }
  }

  private connect(a: Endpoint, b: Endpoint) {
    b.hangUp(a.session)
    const ends = [a, b].map((owner) => ({ owner, open: true, heardAt: this.time.now, lanes: {} }) as End)
    ends.forEach((end, i) => {
      end.far = ends[1 - i]
      end.owner.ends.set(end.far.owner.session, end)
    })
    for (const { owner, far } of ends) {
      owner.events.linked(far.owner.session)
      owner.requestSync(far.owner.session)
    }
  }
}

export class Endpoint implements Network {
  readonly ends = new Map<string, End>()
  events: NetworkEvents
  online = false

  constructor(
    private readonly wires: Wires,
    readonly device: number,
    readonly session: string,
    readonly thread: Thread,
    private readonly doc: Y.Doc,
  ) {
    wires.endpoints.add(this)
  }

  listen(events: NetworkEvents) {
    this.events = events
  }

  setOnline(online: boolean) {
    this.online = online
    if (!online) for (const peer of this.links()) this.hangUp(peer)
  }

  hangUp(peer: string) {
    if (this.ends.has(peer)) this.ends.get(peer).open = false
    this.ends.delete(peer)
  }

  links() {
    return [...this.ends.keys()]
  }

  isSynced(peer: string) {
    return this.ends.get(peer)?.synced ?? false
  }

  send(peer: string, lane: string, bytes: Uint8Array) {
    this.wires.send(this.ends.get(peer), lane, (far) => far.owner.events.message(this.session, bytes))
  }

  sendUpdate(peer: string, update: Uint8Array) {
    this.wires.send(this.ends.get(peer), 'document', (far) => {
      Y.applyUpdate(far.owner.doc, update, new Delivery(this.session, false))
    })
  }

  requestSync(peer: string) {
    const end = this.ends.get(peer)
    if (!end || end.awaitsSync) return
    end.awaitsSync = true
    const held = Y.encodeStateVector(this.doc)
    this.wires.send(end, 'document', (far) => {
      const lacking = Y.encodeStateAsUpdate(far.owner.doc, held)
      this.wires.send(far, 'document', () => {
        Y.applyUpdate(this.doc, lacking, new Delivery(peer, !end.synced))
        Object.assign(end, { synced: true, awaitsSync: false })
        this.events.changed()
      })
    })
  }

  reach() {
    return { signalling: true, unreachablePeer: false }
  }

  close() {
    this.setOnline(false)
    this.wires.endpoints.delete(this)
  }
}
