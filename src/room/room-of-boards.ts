import { encodeAny } from 'lib0/buffer'
import type { Change } from '../timeline/change'
import type { Edit } from '../timeline/edit'
import { positionOf } from '../timeline/moment'
import { setAsideTimelines } from '../timeline/set-aside'
import type { Position } from '../timeline/values'
import { LIMITS } from '../world/limits'
import type { Pattern } from '../world/pattern'
import { problem } from '../world/problem'
import { Board } from './board/board'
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
} from './board/records'
import type { RandomBytes } from './code'
import type { Host, Notice, Outlook } from './context'
import { MAIN_BOARD } from './document'
import { seatOf } from './players/roster'
import { Session, type SessionOptions } from './session'

const NEARLY_FULL = 0.9
/** A script may never listen. */
const MOST_UNHEARD_NOTICES = 100

/** The half of a room that keeps its boards: which are open and in focus, and whether they may be edited. */
export class RoomOfBoards {
  protected readonly session: Session
  private readonly host: Host
  private readonly boardsById = new Map<string, Board>()
  private focused = MAIN_BOARD
  private noticeListener?: (notice: Notice) => void
  private readonly unheardNotices: Notice[] = []

  constructor(options: SessionOptions & { randomBytes: RandomBytes }) {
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
      conductorOf: (board) => session.conductors.of(board),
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
    return this.session.conductors.boards.map((id) => {
      const board = this.boardsById.get(id) ?? new Board(this.host, id)
      this.boardsById.set(id, board)
      return board
    })
  }

  /** What stands in the way of editing, now or soon. */
  obstacle(): 'outdated' | 'roomCrowded' | 'roomFull' | 'nearlyFull' | undefined {
    const { document } = this.session
    if (document.outdated) return 'outdated'
    if (seatOf(this.session) >= LIMITS.sessions) return 'roomCrowded'
    if (!document.size.reaches(LIMITS.documentBytes * NEARLY_FULL)) return undefined
    return document.size.reaches(LIMITS.documentBytes) ? 'roomFull' : 'nearlyFull'
  }

  focus(board: string): void {
    this.session.conductors.of(board)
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
    return this.reopenBoard(await copyBoard(this.session, this.session.conductors.of(original).frontier, name))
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
    return [...boards].flatMap(([id, { closed }]) =>
      closed ? { id, edits: Math.max(ledger.editsOf(id).length - 1, 0) } : [],
    )
  }

  async reopenBoard(board: string): Promise<Board> {
    if (!this.session.document.boards.has(board)) throw problem('unknownPosition')
    setClosed(this.session, board, false)
    await this.session.loop.until(() => this.session.conductors.boards.includes(board))
    this.focus(board)
    return this.board
  }

  /** The timelines of the board in focus that lost to its head. */
  setAsideTimelines(): { position: Position; edits: number; generations: number; authors: string[] }[] {
    const { id } = this.board
    const { ledger, frontier } = this.session.conductors.of(id)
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

  /** Calls the listener whenever anything may have changed. Gives a function that ends this. */
  subscribe(listener: () => void): () => void {
    return this.session.loop.subscribe(listener)
  }

  /** Sets the one listener for notices, which also gets those from before it was set. */
  onNotice(listener: (notice: Notice) => void): void {
    this.noticeListener = listener
    for (const notice of this.unheardNotices.splice(0)) listener(notice)
  }

  protected notify(notice: Notice): void {
    if (this.closed) return
    if (this.noticeListener) this.noticeListener(notice)
    else if (this.unheardNotices.length < MOST_UNHEARD_NOTICES) this.unheardNotices.push(notice)
  }

  private submit(board: string, outlook: Outlook, change: Change): Edit {
    this.session.checkWritable()
    checkUnlocked(this.session, board)
    if (this.obstacle() === 'roomCrowded') throw problem('roomCrowded')
    const mostBefore = LIMITS.documentBytes - encodeAny(change).length
    // Even a full room must be able to stop.
    if (change.kind !== 'pause' && this.session.document.size.reaches(mostBefore)) throw problem('roomFull')
    return this.session.writeEdit(board, outlook, change)
  }
}
