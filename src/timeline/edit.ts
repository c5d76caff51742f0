import { rulesOf } from './change'
import type { Category } from './kinds'
import type { RecordOf } from './records'

export interface Edit extends RecordOf<'edits'> {
  id: string
  session: string
}

export const categoryOf = ({ change }: Pick<Edit, 'change'>): Category => rulesOf(change).category(change)

/** The id of the edit that first made this change. */
export const originalOf = ({ id, repeats }: Edit): string => repeats ?? id

export const isTransport = (edit: Edit): boolean => categoryOf(edit) === 'transport'

export const isWork = ({ change }: Edit): boolean => rulesOf(change).isWork

/** One order for all peers, in which an edit follows every edit that its author held. */
export const byOrder = (a: Edit, b: Edit): number => a.order - b.order || (a.id < b.id ? -1 : 1)
