import { LIMITS, megabytes } from './limits'

const count = (n: number): string => n.toLocaleString('en')

/** Every error that a person can meet, in English. A translation is another table of this type. */
export const PROBLEM_TEXT = {
  badRule: (v: { rule: string }) =>
    `The rule "${v.rule}" is not supported. Write it like B3/S23 or 23/3, with digits from 0 to 8.`,
  birthFromNothing: (v: { rule: string }) =>
    `The rule "${v.rule}" has B0, which would fill the unbounded plane at once.`,
  unknownModel: (v: { model: string }) => `There is no model "${v.model}" in this version.`,
  unknownParameter: (v: { name: string }) => `This model has no parameter "${v.name}".`,
  badState: (v: { state: string; states: number }) =>
    `"${v.state}" is not a state of this board, which has states 0 to ${v.states - 1}.`,
  badColour: (v: { colour: string }) => `"${v.colour}" is not a colour. Write it like #ff8800.`,
  badNumber: (v: { name: string; value: string }) => `${v.name} must be a whole number, not "${v.value}".`,
  badCount: (v: { name: string; value: string }) => `${v.name} must be a whole number from 0 up, not "${v.value}".`,
  badSpeed: (v: { speed: string }) =>
    `The speed must be "max" or from ${LIMITS.minSpeed} to ${count(LIMITS.maxSpeed)} generations a second, not "${v.speed}".`,
  badName: () => `A name needs 1 to ${LIMITS.nameLength} characters.`,
  badEdit: (v: { detail: string }) => `That change is not valid: ${v.detail}.`,

  emptyPattern: () => 'There is no pattern here: the text is empty.',
  notAPattern: (v: { text: string }) => `"${v.text}" is not a pattern. Lifemesh reads RLE and CSV.`,
  badRleHeader: (v: { text: string }) => `"${v.text}" is not an RLE header like "x = 3, y = 3, rule = B3/S23".`,
  badRleSymbol: (v: { symbol: string }) => `"${v.symbol}" has no meaning in RLE, which uses b, o, $ and !.`,
  danglingCount: (v: { count: string }) => `The count ${v.count} has no cell after it. Is the pattern cut short?`,
  badCsvRow: (v: { fields: number; expected: number }) =>
    `This row has ${v.fields} fields, but the header has ${v.expected}.`,
  badCsvQuotes: () => 'A quoted field is not closed properly.',
  repeatedColumn: (v: { name: string }) => `The header has two "${v.name}" columns.`,
  unknownColumn: (v: { name: string }) => `The column "${v.name}" is not one of x, y, state and colour.`,
  badMatrixRow: (v: { text: string }) => `"${v.text}" is not a row of 0 and 1.`,
  unknownFormat: (v: { format: string; known: string }) => `There is no format "${v.format}". Choose from ${v.known}.`,

  fileTooLarge: () => `That is over the limit of ${megabytes(LIMITS.fileBytes)} MB for a file or a paste.`,
  tooManyCells: () => `That is over the limit of ${count(LIMITS.liveCells)} live cells.`,
  tooFar: () => `That reaches past the limit of ±${count(LIMITS.coordinate)} for coordinates.`,
  tooWide: () => `That is over the limit of ${count(LIMITS.gridSide)} cells a side.`,
  tooManyGenerations: () => `That is over the limit of ${count(LIMITS.generations)} generations.`,
  outOfMemory: () => `The board would need more than its limit of ${megabytes(LIMITS.worldBytes)} MB of memory.`,
  roomCrowded: () => `This room is at its limit of ${LIMITS.sessions} open tabs. You can watch until one leaves.`,
  tooManyBoards: () => `This room is at its limit of ${LIMITS.boards} boards. Close one first.`,
  roomFull: () =>
    `This room's history is at its limit of ${megabytes(LIMITS.documentBytes)} MB. Continue in a fresh room.`,

  codeLength: (v: { length: number }) => `A room code has 16 letters and digits, but this has ${v.length}.`,
  codeSymbol: (v: { symbol: string }) => `A room code never contains "${v.symbol}".`,
  codeMistyped: () => 'That room code has a typing mistake. Check each symbol and try again.',
  roomClosed: () => 'This room has been closed.',
  boardClosed: () => 'This board has been closed.',
  outdated: () => 'Someone in this room uses a newer version of Lifemesh. Reload the page to keep editing.',
  noEarlierGeneration: () => 'There is no earlier generation to go back to.',
  unknownPosition: () => 'That version of the board is not in this room.',
  badMessage: () => 'Another player sent something unreadable. It was ignored, and the board is unchanged.',
  notARoomFile: () => 'That is not a Lifemesh room file.',
  damagedRoomFile: () => 'That room file is damaged or cut short. Nothing was changed.',
  newerRoomFile: () => 'That room file comes from a newer version of Lifemesh.',
  roomFileTooLarge: () => `That is over the limit of ${megabytes(LIMITS.roomFileBytes)} MB for a room file.`,
  otherRoomFile: () => 'That file holds another room.',
  engineFailed: () => 'The part of the page that runs the board has stopped. Reload the page.',
  noWebrtc: () => 'This browser has WebRTC switched off, so nobody can join you. Everything else works.',
  unsavedRoom: () => 'This room has work that is not saved, so it stays open.',
  damagedData: () => 'The data is damaged.',
}

export type ProblemCode = keyof typeof PROBLEM_TEXT
type ValuesOf<Code extends ProblemCode> = Parameters<(typeof PROBLEM_TEXT)[Code]>
type Values = Record<string, string | number>

/** A problem as plain data, which can cross to and from a Worker. */
export interface ProblemData {
  code: ProblemCode
  values?: Values
  line?: number
}

export function problemText({ code, values }: ProblemData, table = PROBLEM_TEXT): string {
  return (table[code] as (values?: Values) => string)(values)
}

/** An error that a person can act on: a code with values, so that the page can translate it. */
export class Problem extends Error implements ProblemData {
  override readonly name = 'Problem'
  readonly code: ProblemCode
  readonly values?: Values
  readonly line?: number

  constructor(data: ProblemData) {
    super((data.line ? `Line ${data.line}: ` : '') + problemText(data))
    this.code = data.code
    this.values = data.values
    this.line = data.line
  }
}

export function problem<Code extends ProblemCode>(code: Code, ...[values]: ValuesOf<Code>): Problem {
  return new Problem({ code, values })
}

/** Runs `read`, and gives a problem that it throws the line that was being read. */
export function atLine<T>(line: number | (() => number), read: () => T): T {
  try {
    return read()
  } catch (error) {
    if (!(error instanceof Problem) || error.line) throw error
    throw new Problem({ code: error.code, values: error.values, line: typeof line === 'number' ? line : line() })
  }
}

/** Shortens someone's text for quoting in a message, without characters that a terminal would obey. */
export function excerpt(text: string): string {
  const shown = text.length > 60 ? `${text.slice(0, 60)}…` : text
  return shown.replace(/\p{Cc}/gu, '\uFFFD')
}
