import { forEachRun, type Cells } from '../../../world/cells'
import { NO_COLOUR, type Rgb } from '../../../world/colour'
import { SparseWorld, type Remake } from '../../../world/tiled/sparse-world'
import { patchBytes } from '../../../world/tiled/tiled-world'
import type { Parameters, Setup, World } from '../../../world/world'
import { ruleOf } from '../rule'
import { Plane, WORK_BEFORE_SIMD } from './plane'
import type { BitTile } from './tiles'

/** Whether a setup is on the plane, with a rule that only counts all eight neighbours. */
export const fitsInBits = ({ grid, parameters }: Setup): boolean =>
  !grid && /^(B\d*\/S\d*|\d*\/\d*\/\d+)$/.test(String(parameters.rule))

const COLOUR_BYTES = 4096

/**
 * Three slots and a place in the map take about 550 bytes, and the heap keeps up to half its size in hand. A tile with
 * dying cells counts as much as a patch, which covers its ages and colours.
 */
export const tileBytes = (states: number): number => (states === 2 ? 1000 : patchBytes(true))

/** The fast way to run Life and Generations, at one bit a live cell. */
export class BitWorld extends SparseWorld<BitTile> {
  readonly tiling: Plane
  private readonly states: number

  /** `workBeforeSimd` chooses the kernel: 0 for SIMD from the start, and Infinity for never. */
  constructor(setup: Setup, generation: number, remake: Remake, workBeforeSimd = WORK_BEFORE_SIMD) {
    super(setup, generation, remake)
    const rule = ruleOf(setup.parameters)
    this.tiling = new Plane(rule, workBeforeSimd)
    this.states = rule.states
  }

  step(): void {
    this.tiling.step()
    this.generation++
  }

  put(cells: Cells, colour: Rgb): void {
    forEachRun(cells, (x, y, length, state, own) => {
      if (state < this.states) this.tiling.setRun(x, y, length, state, own === NO_COLOUR ? colour : own)
    })
  }

  override setParameters(parameters: Parameters): World {
    const setup = { ...this.setup, parameters }
    const rule = ruleOf(parameters)
    if (!fitsInBits(setup) || rule.states !== this.states) return super.setParameters(parameters)
    this.setup = setup
    this.tiling.setRule(rule)
    return this
  }

  liveCounts(): number[] {
    return this.tiling.liveCounts()
  }

  memoryBytes(): number {
    const { tiles, mixedTiles } = this.tiling
    return tiles.all.length * tileBytes(this.states) + (this.states === 2 ? mixedTiles * COLOUR_BYTES : 0)
  }
}
