import { countBits, lowestBit } from '../../../world/bits'
import type { Heap } from './heap'
import { POPULATION, SLOT } from './layout'
import { rowsIn } from './rows'

/**
 * Counts live cells when asked, in the tiles that have been marked since the last time. Counting in every step would take
 * a tenth longer. A kernel marks the tiles that it steps.
 */
export class Census {
  /** For each phase, the sum of every tile's POPULATION. */
  private readonly totals = [0, 0]

  constructor(private readonly heap: Heap) {}

  alive(phase: number): number {
    const { heap } = this
    const { words } = heap
    const marks = heap.marksAt(phase) >> 2
    for (let word = 0; 32 * word < heap.slots; word++) {
      for (let bits = words[marks + word]; bits; bits &= bits - 1)
        this.recount((32 * word + lowestBit(bits)) * SLOT, phase)
      words[marks + word] = 0
    }
    return this.totals[phase]
  }

  mark(tile: number, phase: number): void {
    const slot = tile / SLOT
    this.heap.bytes[this.heap.marksAt(phase) + (slot >> 3)] |= 1 << (slot & 7)
  }

  /** For a tile that is being freed. */
  forget(tile: number): void {
    const { heap } = this
    const slot = tile / SLOT
    for (let phase = 0; phase < 2; phase++) {
      heap.bytes[heap.marksAt(phase) + (slot >> 3)] &= ~(1 << (slot & 7))
      this.totals[phase] -= heap.words[tile + POPULATION + phase]
    }
  }

  private recount(tile: number, phase: number): void {
    const { words } = this.heap
    let population = 0
    for (let at = tile + rowsIn(phase), end = at + SLOT; at < end; at++) population += countBits(words[at])
    this.totals[phase] += population - words[tile + POPULATION + phase]
    words[tile + POPULATION + phase] = population
  }
}
