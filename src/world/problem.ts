import { PROBLEM_TEXT } from './problem-text'

export type ProblemCode = keyof typeof PROBLEM_TEXT
type ValuesOf<Code extends ProblemCode> = Parameters<(typeof PROBLEM_TEXT)[Code]>
type Values = Record<string, string | number>

/** A problem as plain data, which can cross to and from a Worker. */
export interface ProblemData {
  code: ProblemCode
  values?: Values
  line?: number
  /** The parameter whose value, given from outside the file, is at fault. */
  override?: string
}

export function problemText({ code, values }: ProblemData, table = PROBLEM_TEXT): string {
  return (table[code] as (values?: Values) => string)(values)
}

export const problemMessage = (data: ProblemData): string =>
  (data.line ? `Line ${data.line}: ` : '') + problemText(data)

/** An error that a person can act on: a code with values, so that the page can translate it. */
export class Problem extends Error implements ProblemData {
  override readonly name = 'Problem'
  readonly code: ProblemCode
  readonly values?: Values
  readonly line?: number
  readonly override?: string

  constructor(data: ProblemData) {
    super(problemMessage(data))
    this.code = data.code
    this.values = data.values
    this.line = data.line
    this.override = data.override
  }
}

export function problem<Code extends ProblemCode>(code: Code, ...[values]: ValuesOf<Code>): Problem {
  return new Problem({ code, values })
}

export function problemAt<Code extends ProblemCode>(line: number, code: Code, ...[values]: ValuesOf<Code>): Problem {
  return new Problem({ code, values, line })
}

/** Something that did not stop the work, but that the person should know. */
export function remark<Code extends ProblemCode>(code: Code, ...[values]: ValuesOf<Code>): ProblemData {
  return { code, values }
}

/** Runs `read`, and amends a problem that it throws. */
export function amending<T>(amend: (problem: Problem) => Partial<ProblemData>, read: () => T): T {
  try {
    return read()
  } catch (error) {
    throw error instanceof Problem ? new Problem({ ...error, ...amend(error) }) : error
  }
}

/** Gives such a problem the line that was being read. */
export const atLine = <T>(line: number | (() => number), read: () => T): T =>
  amending((known) => (known.line || known.override ? {} : { line: typeof line === 'number' ? line : line() }), read)

/** Reads the lines of a text, in that way. */
export const readLines = (lines: string[], read: (line: string, i: number) => void): void =>
  lines.forEach((line, i) => atLine(i + 1, () => read(line, i)))

/** Or its parts that know their lines. */
export const readEach = <Part extends { line: number }, T>(parts: Part[], read: (part: Part, i: number) => T): T[] =>
  parts.map((part, i) => atLine(part.line, () => read(part, i)))

/** Shortens someone's text for quoting in a message, without characters that a terminal would obey. */
export function excerpt(text: string): string {
  const shown = text.length > 60 ? `${text.slice(0, 60)}…` : text
  return shown.replace(/\p{Cc}/gu, '\uFFFD')
}
