import { setIfUndefined } from 'lib0/map'
import * as Y from 'yjs'
import { playersOf } from '../timeline/acts'
import { FIRST_MOMENT, positionOf, stateAt, type Moment } from '../timeline/moment'
import { setAsideTimelines } from '../timeline/set-aside'
import type { Deed } from '../timeline/regime'
import { ownerOf, type Role } from '../timeline/rulings'
import { JOIN_WITHIN_MS } from '../timeline/timings'
import type { Position } from '../timeline/values'
import { toHex } from '../world/colour'
import type { Pattern } from '../world/pattern'
import { problem } from '../world/problem'
import type { MatchOptions, Person, RoomApi, RoomStatus } from './api'
import { Board } from './board/board'
import { Contest } from './board/contest'
import { EditQueue } from './board/edit-queue'
import type { Ban, Exclusion, Gate, Lock, Obstacle } from './board/gate'
import { LiveBoard } from './board/live-board'
import { linkTo } from './code'
import { THE_ROOM } from './document/authorship'
import { MAIN_BOARD } from './document/document'
import { nameOf } from './document/labels'
import { Lesson } from './lesson'
import { Matches } from './matches'
import { Notices, type Notify } from './notices'
import type { Hands } from './peers/hands'
import { rosterOf, type Attendee } from './players/roster'
import { Delivery, type RouteKind, type SaveState, type Transfer, type WaysToMeet } from './ports'
import { writeRoomFile, type RoomFile } from './room-file'
import { Session, type SessionOptions } from './session'
import { Succession } from './succession'
import { Studies } from './studies/studies'

export interface RoomOptions extends SessionOptions {
  code: string
  /** The address of the page, to which a link adds the code. */
  site: string
  waysToMeet: WaysToMeet
  /** Remembers the "work offline" switch for the next visit. */
  saveOnline(online: boolean): void
}

export type Connection =
  'offline' | 'connected' | 'joining' | 'tooLarge' | 'unreachable' | 'noSignalling' | 'alone' | 'knocking' | 'removed'

/** A room, as the page and scripts use it. */
export class Room implements RoomApi {
  readonly code: string
  readonly lesson: Lesson
  readonly succession: Succession
  readonly studies: Studies
  private readonly session: Session
  private readonly gate: Gate
  private readonly matches: Matches
  private readonly notices = new Notices()
  private readonly boardsById = new Map<string, Board>()

  constructor(private readonly options: RoomOptions) {
    this.code = options.code
    const session = (this.session = new Session(options, this.notify))
    const parts = { boardOf: (id: string) => this.boardOf(id), randomBytes: options.randomBytes }
    this.gate = session.gate
    this.lesson = new Lesson(session, parts)
    this.succession = new Succession(session, this.lesson, { ...parts, editorsKey: options.signer?.room.editorsKey })
    this.studies = new Studies(session.document, session.players, session.gate, options.date)
    this.matches = new Matches(session, {
      inFocus: () => this.board,
      boardOf: parts.boardOf,
      add: (name) => this.addBoard(undefined, name),
      randomSeed: this.randomSeed,
    })
    session.update()
    const rows = options.storage.damagedRows
    if (rows > 0) this.notify({ kind: 'damagedStorage', rows })
  }

  get closed(): boolean {
    return this.session.loop.stopped
  }

  get board(): Board {
    const { boards, focused } = this.session.conductors
    return this.boardOf(boards.includes(focused) ? focused : MAIN_BOARD)
  }

  /** The main one first. */
  get boards(): Board[] {
    return this.session.conductors.boards.map((id) => this.boardOf(id))
  }

  get link(): string {
    return linkTo(this.options.site, this.code, this.internet)
  }

  /** Missing in a room of equals, and until the founder's records have come. */
  get watchLink(): string | undefined {
    const code = this.session.hosting?.audience.code
    return code && linkTo(this.options.site, code, this.internet)
  }

  /** Empty until somebody gives one. */
  get name(): string {
    return nameOf(this.session.document, THE_ROOM)
  }

  get player(): string {
    return this.session.players.id
  }

  get role(): Role {
    return this.lesson.role
  }

  get exclusion(): Exclusion | undefined {
    return this.session.hosting?.door.exclusion
  }

  get internet(): boolean {
    return this.options.waysToMeet.internet
  }

  /** Everyone's cursors, views and work in progress. */
  get hands(): Hands {
    return this.session.hands
  }

  status(): RoomStatus {
    const { players, online, document } = this.session
    const { direct, server, broker } = this.routes()
    return {
      sessions: this.attendees().reduce((sum, { sessions }) => sum + sessions, 0),
      colour: toHex(players.me.colour),
      online,
      saved: this.saveState() === 'saved',
      documentBytes: document.bytes(),
      links: { direct, relayed: server + broker },
    }
  }

  /** How many of this tab's links go by each kind of route. */
  routes(): Record<RouteKind, number> {
    const { network } = this.options
    const counts = { direct: 0, server: 0, broker: 0 }
    for (const kind of network.links().map((peer) => network.routeTo(peer))) if (kind) counts[kind]++
    return counts
  }

  transfer(): Transfer | undefined {
    return this.options.network.transfer()
  }

  /** The players who are here, this one first. */
  attendees(): Attendee[] {
    return rosterOf(this.session.players, this.session.presence, this.closed ? undefined : this.board.leader)
  }

  nameOf(player: string): string {
    return this.session.document.players.get(player)?.name ?? ''
  }

  connection(): Connection {
    const { session } = this
    const { signalling, callers } = this.options.network.reach()
    if (!session.online) return 'offline'
    if (this.exclusion === 'knocking' || this.exclusion === 'removed') return this.exclusion
    if (this.transfer()?.stage === 'heldUp') return 'tooLarge'
    const syncs = session.presence.neighbours().map((peer) => this.options.network.firstSyncWith(peer))
    const cameWithNothing = !this.options.isNew && this.options.storage.documentBytes === 0
    if (!session.ready || (cameWithNothing && syncs.includes('failed') && !syncs.includes('synced'))) return 'joining'
    if (session.presence.others().length > 0) return 'connected'
    if (callers === 'calling' && this.isDeserted()) return 'joining'
    return callers === 'unreachable' ? callers : signalling ? 'alone' : 'noSignalling'
  }

  /** Why somebody who was given the code now could not get in, if they could not. */
  barrier(): 'offline' | 'noSignalling' | undefined {
    if (!this.session.online) return 'offline'
    return this.options.network.reach().signalling ? undefined : 'noSignalling'
  }

  saveState(): SaveState {
    const state = this.options.storage.saving.state()
    return state === 'saved' && this.boards.some(({ unwritten }) => unwritten > 0) ? 'saving' : state
  }

  obstacle(): Obstacle | undefined {
    return this.gate.obstacle()
  }

  /** Calls the listener whenever anything may have changed. Gives a function that ends this. */
  subscribe(listener: () => void): () => void {
    return this.session.loop.subscribe(listener)
  }

  onNotice(listener: Notify): void {
    this.notices.listen(listener)
  }

  focus(board: string): void {
    this.session.conductors.of(board)
    this.session.conductors.focused = board
    this.session.loop.wake()
  }

  /** The name is empty until somebody gives one. */
  labelOf(board: string): { name: string; lock?: Lock; owner?: string } {
    return { name: nameOf(this.session.document, board), lock: this.gate.lockOn(board), owner: ownerOf(board) }
  }

  /** Why this player may not do something, if a role or a ruling forbids it. */
  banOn(deed: Deed, board?: string): Ban | undefined {
    return this.gate.banOn(deed, board)
  }

  async rename(name: string): Promise<void> {
    this.gate.checkAllowed(this.session.hosting ? 'host' : 'label')
    this.session.boardList.rename(THE_ROOM, name)
  }

  people = (): Person[] => this.lesson.people()
  knocking = (): Person[] => this.lesson.knocking()
  setRole = (player: string, role: Role): Promise<void> => this.lesson.setRole(player, role)
  remove = (player: string, { withWork = false } = {}): Promise<void> => this.lesson.remove(player, withWork)
  setDoor = (door: 'open' | 'closed'): Promise<void> => this.lesson.set('isDoorClosed', door !== 'open')
  admit = async (player: string): Promise<void> => this.lesson.admit(player)
  freeze = (on = true): Promise<void> => this.lesson.set('isFrozen', Boolean(on))
  gather = async (board: string): Promise<void> => this.lesson.gather(board)
  handOut = (board: string): Promise<void> => this.lesson.handOut(board)
  collect = (): Promise<Uint8Array<ArrayBuffer>> => this.lesson.collect()

  async addBoard(pattern?: Pattern, name?: string): Promise<Board> {
    this.gate.checkAllowed('label')
    const board = await this.reopenBoard(this.session.boardList.add(name))
    if (pattern) await board.loadPattern(pattern)
    return board
  }

  async duplicateBoard(original: string, name?: string): Promise<Board> {
    const { boardList, conductors } = this.session
    this.gate.checkAllowed('label')
    return this.reopenBoard(await boardList.addCopy(conductors.of(original).frontier, name))
  }

  startMatch(options: MatchOptions = {}): Promise<Board> {
    return this.matches.start(options)
  }

  renameBoard(board: string, name: string): void {
    this.session.conductors.of(board)
    this.gate.checkUnlocked(board)
    this.session.boardList.rename(board, name)
  }

  lockBoard(board: string, locked = true): void {
    const { conductors, boardList, document, hosting } = this.session
    const { frontier } = conductors.of(board)
    if (locked && stateAt(frontier).match) throw problem('foul', { because: 'lock' })
    if (locked || !this.gate.lockOn(board)?.mayUnlock) this.gate.checkUnlocked(board)
    document.batch(() => {
      if (!locked && hosting?.regime.locks.has(board)) this.lesson.rule({ kind: 'lock', board, on: false })
      boardList.lock(board, locked, frontier)
    })
  }

  closeBoard(board: string): void {
    const { boardList, conductors } = this.session
    if (board === MAIN_BOARD || !boardList.open.includes(board)) return
    this.gate.checkUnlocked(board)
    boardList.close(board, conductors.boards.includes(board) ? conductors.of(board).frontier : FIRST_MOMENT)
  }

  closedBoards(): string[] {
    return this.session.boardList.closed
  }

  async reopenBoard(board: string): Promise<Board> {
    if (!this.session.document.boards.has(board)) throw problem('unknownPosition')
    if (!this.session.boardList.open.includes(board)) this.gate.checkAllowed('edit', board)
    this.session.boardList.reopen(board)
    await this.session.loop.until(() => this.session.conductors.boards.includes(board))
    this.focus(board)
    return this.board
  }

  /** The timelines of the board in focus that lost to its head. */
  setAsideTimelines(): { end: Moment; position: Position; edits: number; generations: number; authors: string[] }[] {
    const { id } = this.board
    const { ledger, frontier } = this.session.conductors.of(id)
    return setAsideTimelines(ledger, id, frontier).map(({ end, edits, generations }) => ({
      end,
      position: positionOf(end),
      generations,
      edits: edits.length,
      authors: playersOf(ledger, edits).map((player) => this.nameOf(player)),
    }))
  }

  /** Opens the end of a timeline, such as one that was set aside, as a board of its own, and focuses it. */
  async openTimeline(position: Position): Promise<Board> {
    const tip = this.session.document.ledger.momentAt(position)
    if (!tip) throw problem('unknownPosition')
    this.gate.checkAllowed('label')
    return this.reopenBoard(await this.session.boardList.addVersion(tip))
  }

  /** Whether this session came by a code and has found neither anyone nor anything. */
  isDeserted(): boolean {
    const { document, ready } = this.session
    return ready && !this.options.isNew && document.ledger.size === 0 && document.players.size <= 1
  }

  /** Resolves once there is a board to show: at once for a room that is on this device, or when the search for it ends. */
  async arrival(): Promise<void> {
    const { session } = this
    // Being closed ends the search too.
    await session.loop.until(() => session.ready || session.hasTimeline, JOIN_WITHIN_MS).catch(() => undefined)
  }

  /** Whether closing the room now would lose edits. */
  hasUnsavedWork(): boolean {
    const isWriting = this.boards.some(({ unwritten }) => unwritten > 0)
    return isWriting || (this.saveState() === 'failed' && this.session.document.ledger.size > 0)
  }

  untilWritten(): Promise<void> {
    return this.session.loop.until(() => this.saveState() !== 'saving')
  }

  setOnline(online: boolean): void {
    if (this.closed) throw problem('roomClosed')
    this.session.setOnline(Boolean(online))
    this.options.saveOnline(Boolean(online))
  }

  setInternet(internet: boolean): void {
    if (this.closed) throw problem('roomClosed')
    this.options.waysToMeet.setInternet(Boolean(internet))
    this.session.loop.wake()
  }

  /** A link that lets one person in with no server. They send back a reply, for `acceptReply`. */
  async invite(): Promise<string> {
    return `${this.link}&${await this.options.waysToMeet.invitations.invite()}`
  }

  async answerInvitation(invitation: string): Promise<{ reply: string; linked: Promise<void> }> {
    return this.options.waysToMeet.invitations.answer(invitation)
  }

  async acceptReply(reply: string): Promise<void> {
    return this.options.waysToMeet.invitations.accept(reply)
  }

  /** A hidden tab adds no weight to a timeline, and is the last choice for leader. */
  setVisible(visible: boolean): void {
    if (this.session.standing !== 'headless') this.session.standing = visible ? 'visible' : 'hidden'
  }

  setName(name: string): void {
    this.session.document.checkWritable()
    this.session.players.rename(name)
  }

  setColour(hex: string): void {
    this.session.document.checkWritable()
    this.session.players.recolour(hex)
  }

  /** The whole room as a file: its code, its history, and snapshots that spare whoever opens it a replay. */
  async toFile(): Promise<Uint8Array<ArrayBuffer>> {
    const { session } = this
    for (const { id } of this.boards) session.conductors.of(id).leader?.writeTip()
    const document = Y.encodeStateAsUpdate(this.options.doc)
    const snapshots = await session.snapshots.forFileWith(document)
    return writeRoomFile({ code: this.code, document, snapshots })
  }

  /** Merges a file of this room, just as if its writer had come back online. */
  merge(file: RoomFile): void {
    if (this.closed) throw problem('roomClosed')
    if (file.code !== this.code) throw problem('otherRoomFile')
    this.session.snapshots.takeFromFile(file.snapshots)
    const [{ inspector }, origin] = [this.session, new Delivery(null, true)]
    if (inspector) inspector.apply(file.document, origin)
    else Y.applyUpdate(this.options.doc, file.document, origin)
  }

  /** For a page that is going away but may come back. */
  suspend(): void {
    if (!this.closed) this.session.stepAway()
  }

  async close(): Promise<void> {
    if (this.closed) return
    this.session.close()
    await this.options.storage.close()
  }

  protected readonly notify: Notify = (notice) => void (this.closed || this.notices.notify(notice))

  private boardOf(id: string): Board {
    return setIfUndefined(this.boardsById, id, () => this.assemble(id))
  }

  private readonly randomSeed = (): number => new DataView(this.options.randomBytes(4).buffer).getUint32(0)

  private assemble(id: string): Board {
    const { session, gate, notify, randomSeed } = this
    const live = new LiveBoard(id, session.conductors, session.loop, session)
    const contest = new Contest(live, session.author, {
      isHere: (player) => this.attendees().some(({ id }) => id === player),
      // The board may have closed meanwhile.
      failed: (error) => session.conductors.boards.includes(id) && notify({ kind: 'error', error }),
    })
    return new Board(live, new EditQueue(live, session.author, gate), session.replays, contest, {
      players: session.players,
      read: (text, options) => this.options.engine.read(text, options),
      notify,
      randomSeed,
    })
  }
}
