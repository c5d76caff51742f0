import type * as Y from 'yjs'
import type { Edit } from '../timeline/edit'
import type { Standing } from '../timeline/election'
import { positionOf, type Moment } from '../timeline/moment'
import type { Change } from '../timeline/change'
import { problem } from '../world/problem'
import { AwakeClock } from './awake-clock'
import type { Company } from './conducting/conductor'
import { Conductors } from './conducting/conductors'
import type { Context, Notice, Outlook } from './context'
import { MAIN_BOARD, RoomDocument } from './document'
import { Gossip } from './peers/gossip'
import { Hands } from './peers/hands'
import { Heartbeat, type News } from './peers/heartbeat'
import { Loop } from './loop'
import { decodeMessage } from './peers/messages'
import { Players, type Profile } from './players/players'
import type { Clock, Engine, Network, Storage } from './ports'
import { Presence } from './peers/presence'
import { Readiness } from './peers/readiness'
import { SnapshotExchange } from './replaying/snapshot-exchange'
import { Snapshots } from './replaying/snapshots'

export interface SessionOptions {
  session: string
  /** Already filled from storage. */
  doc: Y.Doc
  profile: Profile
  saveProfile(profile: Profile): void
  /** Whether the code was made just now, so that nobody else can be there. */
  isNew: boolean
  online: boolean
  standing: Standing
  clock: Clock
  network: Network
  storage: Storage
  engine: Engine
}

/** One open tab's part in the protocol. It wires the parts together, hands them messages, and updates them in order. */
export class Session implements Context {
  readonly session: string
  readonly clock: Clock
  readonly engine: Engine
  readonly time: AwakeClock
  readonly document: RoomDocument
  readonly presence: Presence
  readonly hands: Hands
  readonly snapshots: Snapshots
  readonly exchange: SnapshotExchange
  readonly players: Players
  readonly loop: Loop
  readonly conductors = new Conductors(this)
  standing: Standing
  online = false
  private readonly network: Network
  private readonly gossip: Gossip
  private readonly readiness: Readiness
  private readonly heartbeat: Heartbeat
  private hasReportedBadInput = false

  constructor(
    private readonly options: SessionOptions,
    private readonly events: Pick<Context, 'notify' | 'keepTimeline'>,
  ) {
    const { session, doc, clock, network, storage } = options
    this.session = session
    this.clock = clock
    this.engine = options.engine
    this.network = network
    this.standing = options.standing
    this.time = new AwakeClock(clock)
    this.loop = new Loop(clock, () => this.update())
    this.document = new RoomDocument(doc, session, storage.documentBytes, {
      changed: () => this.wake(),
      invalidRecord: () => this.reportBadInput(),
    })
    this.presence = new Presence(session, network, this.time)
    this.heartbeat = new Heartbeat(this.presence, this.time, () => this.news())
    this.hands = new Hands(network, this.presence, clock)
    this.gossip = new Gossip(doc, network, this.presence, this.time)
    this.readiness = new Readiness(network, this.presence, this.time)
    this.snapshots = new Snapshots(storage)
    this.exchange = new SnapshotExchange(this.document, this.snapshots, network, this.presence, clock)
    this.players = new Players(this.document, options.profile, options.saveProfile)

    storage.listen(() => this.wake())
    network.listen({
      linked: (peer) => this.heartbeat.greet(peer),
      message: (peer, bytes) => this.receive(peer, bytes),
      unreadable: () => this.reportBadInput(),
      changed: () => this.wake(),
    })
    this.setOnline(options.online)
  }

  get closed(): boolean {
    return this.loop.stopped
  }

  get hasTimeline(): boolean {
    return this.document.ledger.termsOf(MAIN_BOARD).length > 0
  }

  checkWritable(): void {
    if (this.closed) throw problem('roomClosed')
    if (this.document.outdated) throw problem('outdated')
  }

  get ready(): boolean {
    return this.readiness.ready
  }

  openBoards(): string[] {
    const added = [...this.document.boards].filter(([id, { closed }]) => id !== MAIN_BOARD && !closed)
    return [MAIN_BOARD, ...added.map(([id]) => id)]
  }

  setOnline(online: boolean): void {
    if (this.online && !online) this.sayGoodbye()
    if (!this.online && online && this.mayHaveCompany) this.readiness.waitForPeers()
    this.online = online
    this.network.setOnline(online)
    this.wake()
  }

  stepAway(): void {
    this.sayGoodbye()
    this.readiness.waitForPeers()
  }

  /** Leaves the document and the others up to date, so that the next leader loses nothing and need not wait. */
  private sayGoodbye(): void {
    for (const conductor of this.conductors.all) conductor.resign()
    this.heartbeat.sayGoodbye()
    this.presence.forgetEveryone()
  }

  close(): void {
    this.sayGoodbye()
    this.loop.stop()
    this.hands.close()
    this.exchange.close()
    this.network.close()
    for (const { replayer } of this.conductors.all) void this.engine.free(replayer.slot)
  }

  wake(): void {
    this.loop.wake()
  }

  announce(): void {
    this.heartbeat.hurry()
    this.wake()
  }

  notify(notice: Notice): void {
    this.events.notify(notice)
  }

  keepTimeline(tip: Moment): void {
    this.events.keepTimeline(tip)
  }

  outlook(seen: Moment): Outlook {
    return { seen: positionOf(seen), alone: !this.ready || this.presence.neighbours().length === 0 }
  }

  writeEdit(board: string, outlook: Outlook, change: Change): Edit {
    const { document, players } = this
    const edit = { order: document.ledger.order + 1, player: players.id, board, ...outlook, change }
    document.batch(() => {
      players.settle()
      document.write('edits', document.nextId(), edit)
    })
    return document.ledger.editsOf(board).at(-1)!
  }

  /** Does whatever is due, and gives the time until the next update. */
  update(): number {
    const wasReady = this.ready
    this.readiness.update(this.online, this.hasTimeline)
    if (wasReady !== this.ready) this.announce()
    if (this.canLead) this.players.settle()

    this.conductors.update(this.openBoards(), this.company())
    this.presence.forwardBeats()
    this.hands.update(this.document.playersVersion)
    this.gossip.update()
    this.exchange.update()
    const beatInMs = this.heartbeat.update(this.conductors.all.some(({ needsFrequentBeats }) => needsFrequentBeats))
    return Math.min(this.conductors.updateEveryMs, beatInMs ?? Infinity)
  }

  private get mayHaveCompany(): boolean {
    const players = [...this.document.players.keys()]
    return players.length === 0 ? !this.options.isNew : players.some((id) => id !== this.players.id)
  }

  private get canLead(): boolean {
    // Someone who lacks a model's code would hold its board still for all, so they lead only if nobody else can.
    const givesWay =
      this.conductors.all.some(({ lacksCode }) => lacksCode) && this.presence.others().some(({ ready }) => ready)
    return this.ready && !this.document.outdated && !givesWay
  }

  private company(): Company {
    const { session, standing } = this
    const others = this.presence.others()
    return {
      others,
      self: this.canLead ? { session, standing } : undefined,
      watchers: [this, ...others].filter((peer) => peer.standing !== 'hidden').length,
      linked: this.network.links().length > 0,
    }
  }

  private news(): News {
    const conductors = this.conductors.all
    return {
      session: this.session,
      player: this.players.id,
      standing: this.standing,
      ready: this.canLead,
      digest: this.gossip.digest(),
      leads: conductors.flatMap(({ lead }) => lead ?? []),
      doubts: conductors.flatMap(({ doubt }) => doubt ?? []),
    }
  }

  private receive(peer: string, bytes: Uint8Array): void {
    const message = decodeMessage(bytes)
    switch (message?.type) {
      case 'beat':
        this.presence.receiveBeat(peer, message, bytes)
        // Other heartbeats can wait for the next update, which keeps a crowded room cheap.
        if (message.leads.length > 0 || message.leaving || !this.ready) this.wake()
        return
      case 'forwarded':
        for (const [session, serial, beat] of message.beats) {
          const inner = this.presence.isNews(session, serial) ? decodeMessage(beat) : undefined
          if (inner?.type === 'beat') this.presence.receiveBeat(peer, inner, beat)
        }
        return this.wake()
      case 'hand':
        return this.hands.receive(peer, message)
      case 'hears':
        return this.presence.receiveHears(peer, message.sessions)
      case 'want':
        return void this.exchange.receiveWant(peer, message)
      case 'snapshot':
        return this.exchange.receiveSnapshot(peer, message)
      case undefined:
        return this.reportBadInput()
    }
  }

  /** Only once, or a faulty peer could fill the screen with notices. */
  private reportBadInput(): void {
    if (!this.hasReportedBadInput) this.notify({ kind: 'error', error: problem('badMessage') })
    this.hasReportedBadInput = true
  }
}
