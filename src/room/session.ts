import type * as Y from 'yjs'
import type { Standing } from '../timeline/election'
import { problem } from '../world/problem'
import { AwakeClock } from './awake-clock'
import { BoardList } from './board/board-list'
import { Gate } from './board/gate'
import type { RandomBytes } from './code'
import { Company, NOBODY } from './conducting/company'
import { Conductors } from './conducting/conductors'
import type { Attendance } from './conducting/surroundings'
import { MAIN_BOARD, RoomDocument } from './document/document'
import { Inspector } from './document/inspector'
import { KNOWS } from './document/newer-records'
import { Door } from './hosting/door'
import { Hosting } from './hosting/hosting'
import type { Signer } from './keys/signer'
import { Loop } from './loop'
import type { Notify } from './notices'
import { Gossip } from './peers/gossip'
import { Hands } from './peers/hands'
import { Heartbeat, type News } from './peers/heartbeat'
import { decodeMessage } from './peers/messages'
import { Presence } from './peers/presence'
import { Readiness } from './peers/readiness'
import { SignedBeats } from './peers/signed-beats'
import { Author } from './players/author'
import { Players, type Profile } from './players/players'
import type { Clock, Engine, Network, OpenAudience, Storage } from './ports'
import { Replays } from './replaying/replays'
import { SnapshotExchange } from './replaying/snapshot-exchange'
import { Snapshots } from './replaying/snapshots'

export interface SessionOptions {
  session: string
  /** Missing in a room of equals. */
  signer?: Signer
  /** Already filled from storage. */
  doc: Y.Doc
  profile: Profile
  saveProfile(profile: Profile): void
  /** Whether the code was made just now, so that nobody else can be there. */
  isNew: boolean
  online: boolean
  standing: Standing
  clock: Clock
  /** Milliseconds since 1970, for the History. */
  date(): number
  network: Network
  openAudience: OpenAudience
  randomBytes: RandomBytes
  storage: Storage
  engine: Engine
}

/** One open tab's part in the protocol. It wires the parts together, hands them messages, and updates them in order. */
export class Session {
  readonly id: string
  readonly loop: Loop
  readonly document: RoomDocument
  readonly presence: Presence
  readonly hands: Hands
  readonly players: Players
  readonly author: Author
  readonly snapshots: Snapshots
  readonly replays: Replays
  readonly conductors: Conductors
  readonly boardList: BoardList
  readonly gossip: Gossip
  readonly gate: Gate
  /** Both are missing in a room of equals. */
  readonly hosting?: Hosting
  readonly inspector?: Inspector
  standing: Standing
  online = false
  private readonly time: AwakeClock
  private readonly company: Company
  private readonly exchange: SnapshotExchange
  private readonly readiness: Readiness
  private readonly heartbeat: Heartbeat
  /** As of the last update. */
  private hadTimeline = false
  private hasReportedBadInput = false

  constructor(
    private readonly options: SessionOptions,
    private readonly notify: Notify,
  ) {
    const { session, signer, doc, clock, network, storage } = options
    const time = (this.time = new AwakeClock(clock))
    const wake = (): void => this.loop.wake()
    this.id = session
    this.standing = options.standing
    this.loop = new Loop(clock, () => this.update())
    const document = (this.document = new RoomDocument(
      doc,
      session,
      storage.documentBytes,
      {
        changed: wake,
        invalidRecord: () => this.reportBadInput(),
        ruled: () => this.shutOut(),
      },
      signer,
    ))
    const door = signer && this.makeDoor(signer)
    const signatures =
      signer &&
      new SignedBeats(signer, { memberOf: (other) => door!.memberOf(other), heeds: (term) => this.heeds(term) })
    this.inspector = signer && new Inspector(doc, signer.room)

    const presence = (this.presence = new Presence(session, network, time, signatures))
    this.heartbeat = new Heartbeat(presence, time, () => this.news())
    this.hands = new Hands(network, presence, clock)
    this.gossip = new Gossip(doc, network, presence, time, () => !this.ready || !this.hadTimeline)
    this.readiness = new Readiness(network, presence, time)
    this.players = new Players(
      document,
      options.profile,
      options.saveProfile,
      signer?.player ?? options.profile.id,
      () => !door?.exclusion,
    )
    this.gate = new Gate(document, this.players, presence, () => door?.exclusion)
    const isAlone = (): boolean => !this.ready || presence.neighbours().length === 0
    this.author = new Author(document, this.players, isAlone, options.date)
    this.company = new Company(network, presence, this.author)

    this.snapshots = new Snapshots(storage)
    this.exchange = new SnapshotExchange(document, this.snapshots, network, presence, clock)
    this.replays = new Replays(options.engine, { snapshots: this.snapshots, exchange: this.exchange }, time)
    this.boardList = new BoardList(document, this.author, this.replays)
    this.conductors = new Conductors(
      { document, author: this.author, replays: this.replays, time },
      {
        wake,
        notify,
        announce: () => this.announce(),
        keepVersion: (tip, changes) => {
          if (this.boardList.isFull || this.gate.banOn('label')) return
          this.boardList.addVersion(tip, changes).catch((error: unknown) => notify({ kind: 'error', error }))
        },
      },
    )

    const { gate, gossip, author, boardList, conductors, replays, exchange } = this
    const parts = { document, presence, gate, gossip, author, boardList, conductors, replays, exchange, time, notify }
    this.hosting = signer && new Hosting({ ...options, ...parts, signer, door: door! })
    this.hosting?.begin()

    storage.saving.listen(wake)
    network.listen({
      whoIsHere: presence,
      door,
      inspect: (updates) => this.inspector?.inspect(updates) ?? updates,
      linked: (peer) => this.heartbeat.greet(peer),
      message: (peer, bytes) => this.receive(peer, bytes),
      unreadable: () => this.reportBadInput(),
      changed: wake,
    })
    this.setOnline(options.online)
  }

  get hasTimeline(): boolean {
    return !this.isApplying && this.document.ledger.termsOf(MAIN_BOARD).length > 0
  }

  get ready(): boolean {
    return this.readiness.ready
  }

  setOnline(online: boolean): void {
    if (this.online && !online) this.sayGoodbye()
    if (!this.online && online && this.mayHaveCompany) this.readiness.waitForPeers()
    this.online = online
    this.options.network.setOnline(online)
    this.loop.wake()
  }

  stepAway(): void {
    this.sayGoodbye()
    this.readiness.waitForPeers()
  }

  /** Leaves the document and the others up to date, so that the next leader loses nothing and need not wait. */
  private sayGoodbye(): void {
    for (const conductor of this.conductors.all) conductor.resign()
    this.heartbeat.sayGoodbye()
    this.hosting?.audience.close()
    this.options.network.flush()
    this.presence.forgetEveryone()
  }

  close(): void {
    this.sayGoodbye()
    this.document.isClosed = this.replays.isClosed = true
    this.loop.stop()
    this.hands.close()
    this.exchange.update()
    this.options.network.setOnline(false)
    for (const { driver } of this.conductors.all) driver.close()
  }

  /** Does whatever is due, and gives the time until the next update. */
  update(): number {
    const wasReady = this.ready
    this.hadTimeline ||= this.hasTimeline
    this.readiness.update(this.online, this.hasTimeline)
    if (wasReady !== this.ready) this.announce()
    this.document.outdated =
      this.document.newer.areAny &&
      this.presence.others().some((beat) => (beat.knows ?? 0) > KNOWS && this.hasSay(beat))
    if (this.canLead) this.players.settle()

    // Half a history would only be replayed in vain.
    if (!this.isApplying) {
      if (this.canLead) this.hosting?.update()
      this.conductors.update(this.boardList.open, this.attendance())
      this.hosting?.followCall()
    }
    this.company.update(this.time.now(), this.standing, this.online && this.ready)
    this.presence.forwardBeats()
    this.hands.update(this.document.playersVersion)
    this.gossip.update()
    this.exchange.update()
    const beatInMs = this.heartbeat.update(
      this.conductors.all.some(({ leader }) => leader && !leader.announcesEachTick),
    )
    this.hosting?.audience.update(this.online && this.canLead, this.standing === 'headless')
    return Math.min(this.conductors.updateEveryMs, beatInMs ?? Infinity)
  }

  private get isApplying(): boolean {
    return this.options.network.transfer()?.stage === 'applying'
  }

  private get mayHaveCompany(): boolean {
    const players = [...this.document.players.keys()]
    if (this.options.signer?.room.isWatching) return true
    return players.length === 0 ? !this.options.isNew : players.some((id) => id !== this.players.id)
  }

  private get canLead(): boolean {
    // Someone who lacks a model's code would hold its board still for all, so they lead only if nobody else can.
    const givesWay =
      this.conductors.all.some(({ driver }) => driver.lacksCode) && this.presence.others().some(({ ready }) => ready)
    return this.ready && !this.document.outdated && !givesWay && !this.hosting?.door.exclusion
  }

  private makeDoor(signer: Signer): Door {
    const { document } = this
    return new Door(signer, document.authorship!, {
      time: this.time,
      name: () => this.players.me.name,
      isHostPresent: () => this.presence.others().some(({ player }) => document.authority!.isHost(player)),
      redeemed: (player) => this.gate.banOn('host') || this.hosting!.ruler.rule({ kind: 'role', player, role: 'host' }),
      changed: () => this.loop.wake(),
    })
  }

  /** Before a ruling is sent to anyone. */
  private shutOut(): void {
    const { document, hosting, options } = this
    if (!hosting) return
    options.network.shutOut()
    hosting.audience.closeIfReplaced()
    this.presence.forget(({ player }) => !document.authority!.letsIn(player))
  }

  /** Nobody has who is frozen, or only a watcher. */
  private hasSay({ player }: { player: string }): boolean {
    return this.document.authority?.may(player, 'label') ?? true
  }

  private heeds(term: string): boolean {
    const board = this.document.ledger.term(term)?.board
    return !board || this.conductors.isShown(board) || !this.gate.banOn('edit', board)
  }

  private get follows(): string[] {
    return this.conductors.all.flatMap(({ followed }) => followed ?? [])
  }

  private announce(): void {
    this.heartbeat.hurry()
    this.loop.wake()
  }

  private attendance(): Attendance {
    const self = {
      session: this.id,
      player: this.players.id,
      standing: this.standing,
      ready: this.canLead,
      leads: [],
      follows: this.follows,
    }
    const isLinked = this.options.network.links().length > 0
    // A goodbye can be lost as its link closes. With no link left, there is no heartbeat to wait for.
    const others = isLinked ? this.presence.others() : []
    return {
      self,
      others,
      isLinked,
      watchers: [self, ...others].filter((peer) => peer.standing === 'visible' && this.hasSay(peer)).length,
      side: this.online && this.ready ? this.company.side : NOBODY,
      doubts: others.flatMap((beat) => (beat.doubts.length > 0 && this.hasSay(beat) ? beat.doubts : [])),
      presentSince: (session) => this.presence.presentSince(session),
      isCatchingUp: (session) => this.presence.wasJustCutOff(session) && !this.gossip.isInStepWith(session),
    }
  }

  private news(): News {
    const conductors = this.conductors.all
    return {
      session: this.id,
      player: this.players.id,
      standing: this.standing,
      ready: this.canLead,
      knows: KNOWS,
      digest: this.gossip.digest(),
      leads: conductors.flatMap(({ leader }) => leader?.lead ?? []),
      doubts: conductors.flatMap(({ doubt }) => doubt ?? []),
      ...(this.hosting && { follows: this.follows, audience: this.hosting.audience.served }),
    }
  }

  private receive(peer: string, bytes: Uint8Array): void {
    const message = decodeMessage(bytes)
    switch (message?.type) {
      case 'beat':
        this.presence.receiveBeat(peer, message, bytes)
        // Other heartbeats can wait for the next update, which keeps a crowded room cheap.
        if (message.leads.length > 0 || message.leaving || !this.ready) this.loop.wake()
        return
      case 'forwarded':
        this.presence.receiveForwarded(peer, message.beats)
        return this.loop.wake()
      case 'hands':
        return this.hands.receive(peer, message.changes)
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
