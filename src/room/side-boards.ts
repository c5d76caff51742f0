// Boards beside the main one. Each starts as the end of a timeline.
import { FIRST_MOMENT, positionOf, type Moment } from '../timeline/moment'
import { LIMITS } from '../world/limits'
import { problem } from '../world/problem'
import { hashAt } from './replaying/side-replay'
import type { Session } from './session'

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
  session.checkWritable()
  if (!closed && session.openBoards().length >= LIMITS.boards) throw problem('tooManyBoards')
  session.document.write('boards', board, { name: record?.name ?? '', closed })
}
