import type { Cells } from './cells'
import type { Rgb } from './colour'
import type { Rect } from './rect'

export type ParameterValue = string | number
export type Parameters = Readonly<Record<string, ParameterValue>>

/** Everything that chooses a simulation, defaults included. */
export interface Setup {
  readonly model: string
  readonly revision: number
  readonly parameters: Parameters
}

export type CellVisitor = (x: number, y: number, state: number, colour: Rgb) => void

/** One running simulation. The same calls must give the same hash in every browser. */
export interface World {
  readonly setup: Setup
  readonly generation: number
  step(): void
  /** Writes cells. Those with no colour of their own take `colour`. */
  put(cells: Cells, colour: Rgb): void
  setParameters(parameters: Parameters): void
  /** Visits the non-empty cells of a region in any order. */
  forEachCell(region: Rect, visit: CellVisitor): void
  /** Every non-empty cell, in reading order. */
  cells(): Cells
  /** How many cells are in each state. On an unbounded board, state 0 counts those inside the bounds. */
  counts(): number[]
  bounds(): Rect | null
  memoryBytes(): number
  hash(): string
  /** What `Model.load` needs beyond the setup and the generation. */
  save(): Uint8Array
}

export interface Parameter {
  readonly default: ParameterValue
  /** Gives the one spelling of a value, or throws a problem. */
  parse(value: ParameterValue): ParameterValue
}

export interface Stamp {
  readonly id: string
  readonly group: string
  readonly rle: string
}

/** A kind of simulation. A released revision never changes its behaviour: a correction is a new revision. */
export interface Model {
  readonly name: string
  readonly revision: number
  readonly states: readonly string[]
  readonly parameters: Readonly<Record<string, Parameter>>
  readonly stamps: readonly Stamp[]
  create(setup: Setup, generation: number): World
  load(setup: Setup, generation: number, saved: Uint8Array): World
  /** About how much memory these cells would take. It may stop counting once it is past the limit. */
  memoryBytesFor(cells: Cells): number
}
