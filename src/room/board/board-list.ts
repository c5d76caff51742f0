import { FIRST_MOMENT, positionOf, stateAt, type Moment } from '../../timeline/moment'
import type { Change } from '../../timeline/change'
import type { RecordOf } from '../../timeline/records'
import { LIMITS } from '../../world/limits'
import { problem } from '../../world/problem'
import { MAIN_BOARD, type RoomDocument } from '../document/document'
import type { Author } from '../players/author'
import { cleanName } from '../players/players'
import type { Replays } from '../replaying/replays'

/** What the document says of a room's boards: which there are, and which are open. */
export class BoardList {
  constructor(
    private readonly document: RoomDocument,
    private readonly author: Author,
    private readonly replays: Replays,
  ) {}

  /** The main one first. */
  get open(): string[] {
    const added = [...this.document.boards].filter(([id, { closed }]) => id !== MAIN_BOARD && !closed)
    return [MAIN_BOARD, ...added.map(([id]) => id).sort()]
  }

  get isFull(): boolean {
    return this.open.length >= LIMITS.boards
  }

  /** Gives the id of a new, open board. */
  add(name?: string, id = this.newId()): string {
    this.checkSpace()
    this.amend(id, { name: name === undefined ? '' : cleanName(name) })
    return id
  }

  /** The copy appears only once it is whole, so that nobody draws on it, or closes it, while it is still blank. */
  async addCopy(moment: Moment, name?: string): Promise<string> {
    this.checkSpace()
    const id = this.newId()
    const hash = (await this.replays.hashAt(id, moment))!
    this.document.batch(() => {
      this.add(name, id)
      this.startWith(id, { kind: 'restore', to: positionOf(moment), hash })
      this.startWith(id, { kind: 'speed', speed: stateAt(moment).speed })
    })
    return id
  }

  /**
   * Gives the id of an open board that holds the world at `tip`. The id comes from the timeline, so all who open it get
   * the same board, for as long as nobody has changed that board.
   */
  async addTimeline(tip: Moment): Promise<string> {
    const { document } = this
    const to = positionOf(tip)
    const stem = `${to.term.replace(':', '-')}-${to.placed}-${to.tick}`.slice(-56)
    const isUsed = (board: string): boolean => document.ledger.editsOf(board).some(({ seen }) => seen.placed > 0)
    let copy = 1
    while (isUsed(`${stem}-${copy}`)) copy++
    const id = `${stem}-${copy}`

    const hash = document.boards.has(id) ? undefined : await this.replays.hashAt(id, tip)
    const isNew = !document.boards.has(id)
    document.batch(() => {
      this.setClosed(id, false)
      if (hash && isNew) this.startWith(id, { kind: 'restore', to, hash })
    })
    return id
  }

  /** A closed board keeps its history, and the edits that reach it meanwhile. */
  setClosed(board: string, closed: boolean): void {
    if (this.document.boards.get(board)?.closed === closed) return
    if (!closed) this.checkSpace()
    this.amend(board, { closed })
  }

  amend(board: string, changes: Partial<RecordOf<'boards'>>): void {
    this.document.checkWritable()
    const { name = '', closed = false, lockedBy } = { ...this.document.boards.get(board), ...changes }
    this.document.write('boards', board, { name, closed, ...(lockedBy && { lockedBy }) })
  }

  private startWith(board: string, change: Change): void {
    this.author.write(board, this.author.seeing(FIRST_MOMENT), change)
  }

  /** Boards are listed by id, so it starts with their count. */
  private newId(): string {
    return `z${String(this.document.boards.size).padStart(5, '0')}-${this.document.nextId().replace(':', '-')}`
  }

  private checkSpace(): void {
    if (this.isFull) throw problem('tooManyBoards')
  }
}
