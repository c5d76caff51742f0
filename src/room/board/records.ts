// What the document says of a room's boards: which are open, their names and their locks.
import { FIRST_MOMENT, positionOf, stateAt, type Moment } from '../../timeline/moment'
import type { RecordOf } from '../../timeline/records'
import { LIMITS } from '../../world/limits'
import { problem } from '../../world/problem'
import { hashAt } from '../replaying/side-replay'
import { cleanName } from '../players/players'
import type { Session } from '../session'

export interface BoardLabel {
  /** Empty until somebody names it. */
  name: string
  /** Whoever locked it may unlock it, and anyone may once they have left. */
  lock?: { by: string; isMine: boolean; mayUnlock: boolean }
}

export function labelOf({ document, players, presence }: Session, board: string): BoardLabel {
  const { name = '', lockedBy } = document.boards.get(board) ?? {}
  if (!lockedBy) return { name }
  const isMine = lockedBy === players.id
  const isHere = presence.others().some(({ player }) => player === lockedBy)
  return { name, lock: { by: document.players.get(lockedBy)?.name ?? '', isMine, mayUnlock: isMine || !isHere } }
}

export function checkUnlocked({ document, players }: Session, board: string): void {
  const { lockedBy = players.id } = document.boards.get(board) ?? {}
  if (lockedBy !== players.id) throw problem('boardLocked')
}

export function setLocked(session: Session, board: string, locked: boolean): void {
  session.conductors.of(board)
  if (locked || !labelOf(session, board).lock?.mayUnlock) checkUnlocked(session, board)
  amend(session, board, { lockedBy: locked ? session.players.id : undefined })
}

export function rename(session: Session, board: string, name: string): void {
  session.conductors.of(board)
  checkUnlocked(session, board)
  amend(session, board, { name: cleanName(name) })
}

/** Boards are listed by id, so it starts with their count. */
const newId = ({ document }: Session): string =>
  `z${String(document.boards.size).padStart(5, '0')}-${document.nextId().replace(':', '-')}`

/** Gives the id of a new, open board. */
export function newBoard(session: Session, name?: string, id = newId(session)): string {
  checkSpace(session)
  amend(session, id, { name: name === undefined ? '' : cleanName(name) })
  return id
}

/** The copy appears only once it is whole, so that nobody draws on it, or closes it, while it is still blank. */
export async function copyBoard(session: Session, moment: Moment, name?: string): Promise<string> {
  checkSpace(session)
  const id = newId(session)
  const hash = (await hashAt(session, id, moment))!
  session.document.batch(() => {
    newBoard(session, name, id)
    session.writeEdit(id, session.outlook(FIRST_MOMENT), { kind: 'restore', to: positionOf(moment), hash })
    session.writeEdit(id, session.outlook(FIRST_MOMENT), { kind: 'speed', speed: stateAt(moment).speed })
  })
  return id
}

/**
 * Gives the id of an open board that holds the world at `tip`. The id comes from the timeline, so all who open it get
 * the same board, for as long as nobody has changed that board.
 */
export async function openTimelineBoard(session: Session, tip: Moment): Promise<string> {
  const { document } = session
  const to = positionOf(tip)
  const stem = `${to.term.replace(':', '-')}-${to.placed}-${to.tick}`.slice(-56)
  const isUsed = (board: string): boolean => document.ledger.editsOf(board).some(({ seen }) => seen.placed > 0)
  let copy = 1
  while (isUsed(`${stem}-${copy}`)) copy++
  const id = `${stem}-${copy}`

  const hash = document.boards.has(id) ? undefined : await hashAt(session, id, tip)
  const isNew = !document.boards.has(id)
  document.batch(() => {
    setClosed(session, id, false)
    if (hash && isNew) session.writeEdit(id, session.outlook(FIRST_MOMENT), { kind: 'restore', to, hash })
  })
  return id
}

/** A closed board keeps its history, and the edits that reach it meanwhile. */
export function setClosed(session: Session, board: string, closed: boolean): void {
  const record = session.document.boards.get(board)
  if (record?.closed === closed) return
  if (!closed) checkSpace(session)
  amend(session, board, { closed })
}

function checkSpace(session: Session): void {
  if (session.openBoards().length >= LIMITS.boards) throw problem('tooManyBoards')
}

function amend(session: Session, board: string, changes: Partial<RecordOf<'boards'>>): void {
  session.checkWritable()
  const { name = '', closed = false, lockedBy } = { ...session.document.boards.get(board), ...changes }
  session.document.write('boards', board, { name, closed, ...(lockedBy && { lockedBy }) })
}
