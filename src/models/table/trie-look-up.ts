import { WINDOW_OFFSETS } from '../../world/tiled/patch'
import { LookUp } from './look-up'

/** Past this many entries (16 MB), what was learnt is forgotten. */
const MOST_ENTRIES = 2 ** 22

/** For any table. A node has an entry for each state: where the next node starts, or at the last level the result plus 1. */
export class TrieLookUp extends LookUp {
  private readonly offsets = Int32Array.from(this.directions, (direction) => WINDOW_OFFSETS[direction])
  /** The first node is all zero, so a walk that has gone astray ends on 0. The root comes after it. */
  private trie = new Int32Array(4096)
  private used = 2 * this.states

  next(window: Uint8Array, at: number): number {
    const { offsets, trie, states: root } = this
    let entry = trie[root + window[at]]
    for (let n = 0; n < offsets.length; n++) entry = trie[entry + window[at + offsets[n]]]
    return (entry || this.learn(window, at)) - 1
  }

  private learn(window: Uint8Array, at: number): number {
    this.makeRoom(this.offsets.length * this.states)
    const { trie } = this
    let slot = this.states + window[at]
    for (const offset of this.offsets) {
      if (trie[slot] === 0) trie[slot] = (this.used += this.states) - this.states
      slot = trie[slot] + window[at + offset]
    }
    return (trie[slot] = this.ask(window, at) + 1)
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
