import { SIDE, WINDOW_SIDE, type Patch } from '../../world/tiled/patchwork'
import { WINDOW_OFFSETS, type PatchRule } from '../../world/tiled/tiled-world'
import type { Table } from './table'

/** Past this many entries (16 MB), what was learnt is forgotten. */
const MOST_ENTRIES = 2 ** 22

/**
 * Runs a table through a trie that is filled in as cases occur: a world meets only a few of the cases that there could
 * be. A node has an entry for each state. It holds where the next node starts, or at the last level the result plus 1.
 */
export class LookUp implements PatchRule {
  readonly states: number
  readonly fillsEmptiness: boolean
  private readonly offsets: Int32Array
  /** The first node is all zero, so a walk that has gone astray ends on 0. The root comes after it. */
  private trie = new Int32Array(4096)
  private used: number

  constructor(private readonly table: Table) {
    this.states = table.states
    this.fillsEmptiness = fillsEmptiness(table)
    this.offsets = Int32Array.from(table.directions, (direction) => WINDOW_OFFSETS[direction])
    this.used = 2 * table.states
  }

  step(window: Uint8Array, { next, width, height }: Patch): void {
    const { offsets, states: root } = this
    let { trie } = this
    for (let y = 0; y < height; y++) {
      for (let i = y * SIDE, end = i + width, at = (y + 1) * WINDOW_SIDE + 1; i < end; i++, at++) {
        let entry = trie[root + window[at]]
        for (let n = 0; n < offsets.length; n++) entry = trie[entry + window[at + offsets[n]]]
        if (entry === 0) {
          entry = this.learn(window, at)
          trie = this.trie
        }
        next[i] = entry - 1
      }
    }
  }

  private learn(window: Uint8Array, at: number): number {
    const neighbours = Array.from(this.offsets, (offset) => window[at + offset])
    this.makeRoom(neighbours.length * this.states)
    const { trie } = this
    let slot = this.states + window[at]
    for (const state of neighbours) {
      if (trie[slot] === 0) trie[slot] = (this.used += this.states) - this.states
      slot = trie[slot] + state
    }
    return (trie[slot] = this.table.next(window[at], neighbours) + 1)
  }

  private makeRoom(entries: number): void {
    if (this.used + entries <= this.trie.length) return
    if (this.trie.length >= MOST_ENTRIES) {
      this.trie.fill(0)
      this.used = 2 * this.states
      return
    }
    const larger = new Int32Array(2 * this.trie.length)
    larger.set(this.trie)
    this.trie = larger
  }
}

export const fillsEmptiness = (table: Table): boolean =>
  table.next(0, Array<number>(table.directions.length).fill(0)) !== 0
