import type { Change } from './change'
import type { RecordOf } from './records'

export interface Edit extends RecordOf<'edits'> {
  id: string
  session: string
}

export type Category = 'drawing' | 'sweeping' | 'setting' | 'transport'

const CATEGORIES: Record<Change['kind'], Category> = {
  draw: 'drawing',
  clear: 'sweeping',
  load: 'sweeping',
  fill: 'sweeping',
  wipe: 'sweeping',
  move: 'sweeping',
  resize: 'sweeping',
  turn: 'sweeping',
  restore: 'sweeping',
  set: 'setting',
  describe: 'setting',
  play: 'transport',
  pause: 'transport',
  speed: 'transport',
  step: 'transport',
}

export function categoryOf({ change }: Pick<Edit, 'change'>): Category {
  // These paste modes empty cells that the pattern does not name.
  const wipes = change.kind === 'draw' && (change.paste?.mode === 'copy' || change.paste?.mode === 'and')
  return wipes ? 'sweeping' : CATEGORIES[change.kind]
}

/** The id of the edit that first made this change. */
export const originalOf = ({ id, repeats }: Edit): string => repeats ?? id

export const isTransport = (edit: Edit): boolean => categoryOf(edit) === 'transport'

/** Whether the edit puts cells on the board: the work that a sweeping change could wipe. */
export const isWork = ({ change }: Edit): boolean => ['draw', 'load', 'fill', 'move'].includes(change.kind)

export const weightOf = (edit: Edit): number => (isTransport(edit) ? 1 : 10)

/** One order for all peers, in which an edit follows every edit that its author held. */
export const byOrder = (a: Edit, b: Edit): number => a.order - b.order || (a.id < b.id ? -1 : 1)
