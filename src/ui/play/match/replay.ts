import type { FilmOptions } from '../../../models/bench/film'
import type { Board } from '../../../room/board/board'
import type { Film } from '../../../world/film'

const USUAL_FRAMES = 90

/** A match from its start until now, with its moves, which no film of the board's future would have. */
export function replayOf(board: Board, { frames = USUAL_FRAMES, ...options }: FilmOptions): Promise<Film> {
  return board.fromPast(async (past) => {
    const stills: Film[] = []
    for (let frame = 1; frame <= frames; frame++) {
      await past.seek(Math.round((past.last * frame) / frames))
      stills.push(await past.study('filmOf', { ...options, frames: 1 }))
    }
    return { ...stills[0], period: undefined, shots: stills.flatMap(({ shots }) => shots) }
  })
}
