import { WINDOW_OFFSETS } from '../../world/tiled/patch'
import type { PatchRule } from '../../world/tiled/tiled-world'
import { fillsEmptiness, type Table } from './table'

/** A table compiled for running. It is filled in as cases occur: a world meets only a few of those there could be. */
export abstract class LookUp implements PatchRule {
  readonly states: number
  readonly fillsEmptiness: boolean
  readonly directions: readonly number[]
  readonly hasColours = false
  protected readonly offsets: Int32Array

  constructor(private readonly table: Table) {
    this.states = table.states
    this.fillsEmptiness = fillsEmptiness(table)
    this.directions = table.directions
    this.offsets = Int32Array.from(table.directions, (direction) => WINDOW_OFFSETS[direction])
  }

  abstract next(window: Uint8Array, at: number): number

  protected ask(window: Uint8Array, at: number): number {
    return this.table.next(
      window[at],
      Array.from(this.offsets, (offset) => window[at + offset]),
    )
  }
}
