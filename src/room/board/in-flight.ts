// Edits that are written, but that a board's world does not include yet.
import { fits, stateAfter } from '../../timeline/board-state'
import type { ChangeOf } from '../../timeline/change'
import { placedAt, stateAt, type Moment } from '../../timeline/moment'
import type { Setup } from '../../world/world'
import type { Conductor } from '../conducting/conductor'

const MOST_DRAWINGS = 256

export type Drawing = ChangeOf<'draw'>

export const areAllPlaced = ({ path }: Conductor, session: string): boolean =>
  path.unplaced().every((edit) => edit.session !== session)

export function drawingsAfter({ frontier, path }: Conductor, shown: Moment | null): Drawing[] {
  const since = Math.max(shown ? placedAt(shown) : 0, placedAt(frontier) - MOST_DRAWINGS)
  const changes = path
    .unplaced()
    .slice(-MOST_DRAWINGS)
    .map(({ change }) => change)
  for (let last = frontier.last; last && last.placed > since; last = last.previous) {
    if (last.applied) changes.unshift(last.edit.change)
  }
  // What a paste mode writes depends on the world.
  return changes.filter((change) => change.kind === 'draw').filter(({ paste }) => !paste)
}

/** The setup once a session's own edits have landed. A script may load a model and draw on it at once. */
export function expectedSetup({ frontier, path, ledger }: Conductor, session: string): Setup {
  let state = stateAt(frontier)
  for (const edit of path.unplaced()) {
    const { change } = edit
    if (edit.session !== session || change.kind === 'draw' || !fits(change, state)) continue
    const restored = change.kind === 'restore' ? ledger.momentAt(change.to) : undefined
    state = stateAfter(state, edit, frontier.tick, restored && stateAt(restored))
  }
  return state.setup
}
