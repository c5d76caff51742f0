import { hasStarted, sideOf } from '../timeline/match'
import { stateAt } from '../timeline/moment'
import type { MatchOptions } from './api'
import type { Board } from './board/board'
import { opening } from './board/contest'
import type { Session } from './session'

/** What matches need of their room. */
interface Arenas {
  inFocus(): Board
  boardOf(id: string): Board
  add(name: string): Promise<Board>
  randomSeed(): number
}

/** Finds a board for a match, and keeps the scores of those that this session shows or leads. */
export class Matches {
  constructor(
    private readonly session: Session,
    private readonly arenas: Arenas,
  ) {
    session.loop.subscribe(() => session.loop.stopped || this.keepScores())
  }

  /** If the board in focus has a match that waits for players, it joins that one. Nobody's work makes way for a match. */
  async start(options: MatchOptions): Promise<Board> {
    const { session, arenas } = this
    const change = opening(options, session.players.id, arenas.randomSeed())
    await session.loop.until(() => session.ready)
    const board = arenas.inFocus()
    const { match } = board.state
    if (match && !hasStarted(match)) {
      if (sideOf(match, session.players.id) < 0) await board.joinMatch()
      return board
    }
    const isFree = (board.match()?.over ?? board.isUntouched) && !session.gate.lockOn(board.id)
    const arena = isFree ? board : await arenas.add(options.name ?? 'Match')
    await arena.openMatch(change)
    await arena.untilShown()
    return arena
  }

  private keepScores(): void {
    const { conductors } = this.session
    for (const id of conductors.boards) {
      const { isIdle, frontier } = conductors.of(id)
      if (!isIdle && stateAt(frontier).match) this.arenas.boardOf(id).contest.update()
    }
  }
}
