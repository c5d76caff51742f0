import { WINDOW_OFFSETS } from '../../world/tiled/patch'
import type { PatchRule } from '../../world/tiled/tiled-world'
import type { Table } from './table'

/** A table compiled for running. It is filled in as cases occur: a world meets only a few of those there could be. */
export abstract class LookUp implements PatchRule {
  readonly states: number
  readonly directions: readonly number[]
  readonly hasColours = false

  constructor(private readonly table: Table) {
    this.states = table.states
    this.directions = table.directions
  }

  abstract next(window: Uint8Array, at: number): number

  protected ask(window: Uint8Array, at: number): number {
    const neighbours = this.directions.map((direction) => window[at + WINDOW_OFFSETS[direction]])
    return this.table.next(window[at], neighbours)
  }
}
