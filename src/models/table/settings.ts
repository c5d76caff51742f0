import { LIMITS } from '../../world/limits'
import { whole } from '../../world/parameter'
import { atLine, problem } from '../../world/problem'
import type { Table } from './table'

export interface Line {
  text: string
  line: number
}

export type Transitions = Pick<Table, 'states' | 'directions' | 'next'>

const SETTING = /^(\w+)\s*[:=]\s*(\S+)$/

/** The lines of a section that are not settings, such as "n_states:8". */
export const withoutSettings = (lines: Line[]): Line[] => lines.filter(({ text }) => !SETTING.test(text))

export function readSetting<T>(lines: Line[], name: string, read: (value: string) => T): T {
  for (const { text, line } of lines) {
    const [, key, value] = SETTING.exec(text) ?? []
    if (key?.toLowerCase() === name) return atLine(line, () => read(value))
  }
  throw problem('missingSetting', { name })
}

export const readStateCount = (lines: Line[], name: string): number =>
  readSetting(lines, name, (value) => Number(whole(2, 2, LIMITS.states).parse(value, name)))
