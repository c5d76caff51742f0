import { encodeAny } from 'lib0/buffer'
import * as Y from 'yjs'
import { positionOf } from '../timeline/moment'
import type { Change } from '../timeline/change'
import type { Edit } from '../timeline/edit'
import type { Position } from '../timeline/values'
import { setAsideTimelines } from '../timeline/set-aside'
import { toHex } from '../world/colour'
import { LIMITS } from '../world/limits'
import type { Pattern } from '../world/pattern'
import { problem } from '../world/problem'
import { Board } from './board/board'
import { linkTo, type RandomBytes } from './code'
import type { Host, Notice, Outlook } from './context'
import type { Hands } from './peers/hands'
import type { Snapshot } from './peers/messages'
import { Delivery, type Outreach, type SaveState } from './ports'
import { writeRoomFile, type RoomFile } from './room-file'
import { rosterOf, seatOf, type Attendee } from './players/roster'
import { MAIN_BOARD, Session, type SessionOptions } from './session'
import {
  checkUnlocked,
  copyBoard,
  labelOf,
  newBoard,
  openTimelineBoard,
  rename,
  setClosed,
  setLocked,
  type BoardLabel,
} from './side-boards'

const NEARLY_FULL = 0.9
const JOIN_WITHIN_MS = 30_000

export interface RoomOptions extends SessionOptions {
  code: string
  /** The address of the page, to which a link adds the code. */
  site: string
  randomBytes: RandomBytes
  outreach: Outreach
  /** Remembers the "work offline" switch for the next visit. */
  saveOnline(online: boolean): void
}

export interface RoomStatus {
  sessions: number
  colour: string
  online: boolean
  saved: boolean
  documentBytes: number
}

export type Connection = 'offline' | 'connected' | 'joining' | 'unreachable' | 'noSignalling' | 'alone'

/** A room, as the page and scripts use it. */
export class Room {
  readonly code: string
  private readonly session: Session
  private readonly host: Host
  private readonly boardsById = new Map<string, Board>()
  private focused = MAIN_BOARD
  private noticeListener?: (notice: Notice) => void
  private readonly unheardNotices: Notice[] = []

  constructor(private readonly options: RoomOptions) {
    this.code = options.code
    const session = new Session(options, {
      notify: (notice) => this.notify(notice),
      keepTimeline: (tip) => {
        if (this.boards.length >= LIMITS.boards) return
        openTimelineBoard(this.session, tip).catch((error: unknown) => this.notify({ kind: 'error', error }))
      },
    })
    this.session = session
    this.host = {
      context: session,
      conductorOf: (board) => session.conductorOf(board),
      colour: () => session.players.me.colour,
      randomSeed: () => new DataView(options.randomBytes(4).buffer).getUint32(0),
      isReady: () => session.ready,
      submit: (board, outlook, change) => this.submit(board, outlook, change),
      until: (condition, withinMs) => session.loop.until(condition, withinMs),
    }
    session.update()
    const rows = options.storage.damagedRows
    if (rows > 0) this.notify({ kind: 'damagedStorage', rows })
  }

  get link(): string {
    return linkTo(this.options.site, this.code, this.internet)
  }

  /** Whether this session plays over the internet, as everyone who follows its link then will. */
  get internet(): boolean {
    return this.options.outreach.internet
  }

  get closed(): boolean {
    return this.session.closed
  }

  /** The board in focus. */
  get board(): Board {
    const { boards } = this
    return boards.find(({ id }) => id === this.focused) ?? boards[0]
  }

  /** The open boards, the main one first. */
  get boards(): Board[] {
    return this.session.conductedBoards().map((id) => {
      const board = this.boardsById.get(id) ?? new Board(this.host, id)
      this.boardsById.set(id, board)
      return board
    })
  }

  /** Everyone's cursors, views and work in progress. */
  get hands(): Hands {
    return this.session.hands
  }

  status(): RoomStatus {
    const { players, online, document } = this.session
    return {
      sessions: this.attendees().reduce((sum, { sessions }) => sum + sessions, 0),
      colour: toHex(players.me.colour),
      online,
      saved: this.saveState() === 'saved',
      documentBytes: document.bytes(),
    }
  }

  /** The players who are here, this one first. */
  attendees(): Attendee[] {
    return rosterOf(this.session, this.closed ? undefined : this.board.leader)
  }

  connection(): Connection {
    const { session } = this
    const { signalling, unreachablePeer } = this.options.network.reach()
    if (!session.online) return 'offline'
    if (!session.ready) return 'joining'
    if (session.presence.others().length > 0) return 'connected'
    return unreachablePeer ? 'unreachable' : signalling ? 'alone' : 'noSignalling'
  }

  saveState(): SaveState {
    const state = this.options.storage.state()
    return state === 'saved' && this.boards.some(({ unwritten }) => unwritten > 0) ? 'saving' : state
  }

  /** What stands in the way of editing, now or soon. */
  obstacle(): 'outdated' | 'roomCrowded' | 'roomFull' | 'nearlyFull' | undefined {
    const { document } = this.session
    if (document.outdated) return 'outdated'
    if (seatOf(this.session) >= LIMITS.sessions) return 'roomCrowded'
    const fullness = document.roughBytes / LIMITS.documentBytes
    return fullness >= 1 ? 'roomFull' : fullness >= NEARLY_FULL ? 'nearlyFull' : undefined
  }

  /** Whether this session came by a code and has found neither anyone nor anything. */
  isDeserted(): boolean {
    const { document, ready } = this.session
    return ready && !this.options.isNew && document.ledger.order === 0 && document.players.size <= 1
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
    return isWriting || (this.saveState() === 'failed' && this.session.document.ledger.order > 0)
  }

  /** Resolves once all that has been done is on disk, or has failed to get there. */
  untilWritten(): Promise<void> {
    return this.session.loop.until(() => this.saveState() !== 'saving')
  }

  /** The "work offline" switch. */
  setOnline(online: boolean): void {
    if (this.closed) throw problem('roomClosed')
    this.session.setOnline(Boolean(online))
    this.options.saveOnline(Boolean(online))
  }

  setInternet(internet: boolean): void {
    if (this.closed) throw problem('roomClosed')
    this.options.outreach.setInternet(Boolean(internet))
    this.session.wake()
  }

  /** A link that lets one person in with no server. They send back a reply, for `acceptReply`. */
  async invite(): Promise<string> {
    return `${this.link}&${await this.options.outreach.invitations.invite()}`
  }

  async answerInvitation(invitation: string): Promise<{ reply: string; linked: Promise<void> }> {
    return this.options.outreach.invitations.answer(invitation)
  }

  async acceptReply(reply: string): Promise<void> {
    return this.options.outreach.invitations.accept(reply)
  }

  /** A hidden tab adds no weight to a timeline, and is the last choice for leader. */
  setVisible(visible: boolean): void {
    if (this.session.standing !== 'headless') this.session.standing = visible ? 'visible' : 'hidden'
  }

  setName(name: string): void {
    this.session.checkWritable()
    this.session.players.rename(name)
  }

  setColour(hex: string): void {
    this.session.checkWritable()
    this.session.players.recolour(hex)
  }

  focus(board: string): void {
    this.session.conductorOf(board)
    this.focused = board
    this.session.wake()
  }

  labelOf(board: string): BoardLabel {
    return labelOf(this.session, board)
  }

  /** Opens another board, blank or with a pattern, and focuses it. */
  async addBoard(pattern?: Pattern, name?: string): Promise<Board> {
    const board = await this.reopenBoard(newBoard(this.session, name))
    if (pattern) await board.loadPattern(pattern)
    return board
  }

  /** Opens a paused copy of a board as it is now, and focuses it. */
  async duplicateBoard(original: string, name?: string): Promise<Board> {
    return this.reopenBoard(await copyBoard(this.session, this.session.conductorOf(original).frontier, name))
  }

  renameBoard(board: string, name: string): void {
    rename(this.session, board, name)
  }

  /** While a board is locked, other players' pages refuse to edit it. Nothing stops a page that has been altered. */
  lockBoard(board: string, locked = true): void {
    setLocked(this.session, board, locked)
  }

  /** Closes a board for everyone. The main board stays. */
  closeBoard(board: string): void {
    if (board === MAIN_BOARD || !this.session.document.boards.has(board)) return
    checkUnlocked(this.session, board)
    setClosed(this.session, board, true)
  }

  closedBoards(): { id: string; edits: number }[] {
    const { boards, ledger } = this.session.document
    return [...boards].flatMap(([id, { closed }]) => (closed ? { id, edits: ledger.editsOf(id).length - 1 } : []))
  }

  async reopenBoard(board: string): Promise<Board> {
    if (!this.session.document.boards.has(board)) throw problem('unknownPosition')
    setClosed(this.session, board, false)
    await this.session.loop.until(() => this.session.conductedBoards().includes(board))
    this.focus(board)
    return this.board
  }

  /** The timelines of the board in focus that lost to its head. */
  setAsideTimelines(): { position: Position; edits: number; generations: number; authors: string[] }[] {
    const { id } = this.board
    const { ledger, frontier } = this.session.conductorOf(id)
    return setAsideTimelines(ledger, id, frontier).map(({ tip, edits, generations }) => ({
      position: positionOf(tip),
      generations,
      edits: edits.length,
      authors: [...new Set(edits.flatMap(({ player }) => this.session.document.players.get(player)?.name ?? []))],
    }))
  }

  /** Opens the end of a timeline, such as one that was set aside, as a board of its own, and focuses it. */
  async openTimeline(position: Position): Promise<Board> {
    const tip = this.session.document.ledger.momentAt(position)
    if (!tip) throw problem('unknownPosition')
    return this.reopenBoard(await openTimelineBoard(this.session, tip))
  }

  /** The whole room as a file: its code, its history, and snapshots that spare whoever opens it a replay. */
  async toFile(): Promise<Uint8Array<ArrayBuffer>> {
    const { session } = this
    for (const { id } of this.boards) session.conductorOf(id).writeTip()
    const document = Y.encodeStateAsUpdate(this.options.doc)
    const snapshots: Snapshot[] = []
    let bytesLeft = LIMITS.roomFileBytes / 2 - document.length
    for (const kept of session.snapshots.lasting()) {
      const snapshot = await session.snapshots.read(kept)
      if (snapshot && (bytesLeft -= snapshot.bytes.length) > 0) snapshots.unshift(snapshot)
    }
    return writeRoomFile({ code: this.code, document, snapshots })
  }

  /** Merges a file of this room, just as if its writer had come back online. */
  merge(file: RoomFile): void {
    if (this.closed) throw problem('roomClosed')
    if (file.code !== this.code) throw problem('otherRoomFile')
    const { snapshots } = this.session
    for (const snapshot of file.snapshots) {
      if (!snapshots.at(snapshot.position)) snapshots.add({ ...snapshot, bytes: new Uint8Array(snapshot.bytes) }, true)
    }
    Y.applyUpdate(this.options.doc, file.document, new Delivery(null, true))
  }

  /** Calls the listener whenever anything may have changed. Gives a function that ends this. */
  subscribe(listener: () => void): () => void {
    return this.session.loop.subscribe(listener)
  }

  /** Sets the one listener for notices, which also gets those from before it was set. */
  onNotice(listener: (notice: Notice) => void): void {
    this.noticeListener = listener
    for (const notice of this.unheardNotices.splice(0)) listener(notice)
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

  protected notify(notice: Notice): void {
    if (this.closed) return
    if (this.noticeListener) this.noticeListener(notice)
    else this.unheardNotices.push(notice)
  }

  private submit(board: string, outlook: Outlook, change: Change): Edit {
    this.session.checkWritable()
    checkUnlocked(this.session, board)
    if (this.obstacle() === 'roomCrowded') throw problem('roomCrowded')
    const bytes = this.session.document.roughBytes + encodeAny(change).length
    // Even a full room must be able to stop.
    if (bytes >= LIMITS.documentBytes && change.kind !== 'pause') throw problem('roomFull')
    return this.session.writeEdit(board, outlook, change)
  }
}
