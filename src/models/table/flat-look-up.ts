import type { Patch } from '../../world/tiled/patch'
import { PATCH_BYTES, WINDOW_SIDE } from '../../world/tiled/patch-layout'
import { looksAcrossCorners } from '../../world/tiled/tiled-world'
import { starter } from '../../world/wasm'
import { BINARY } from './binary'
import { IS_UNKNOWN, RESULTS, TALLY } from './flat-layout'
import { LookUp } from './look-up'
import type { Table } from './table'

/** A few milliseconds of stepping patches. Most worlds never do that much, and so never take a WebAssembly memory. */
const PATCHES_BEFORE_KERNEL = 500

type Step = (hasCorners: boolean, width: number, height: number) => number

const startKernel = starter<Step>(BINARY)

/** Five cells of 4 bits, or nine of 2, make at most 2^20 cases, and each can have a byte. */
export const fitsFlat = ({ states, directions }: Table): boolean => states <= (looksAcrossCorners(directions) ? 4 : 16)

/** For a table with few cases. The states of a case, side by side, are the place of its result. */
export class FlatLookUp extends LookUp {
  private readonly hasCorners = looksAcrossCorners(this.directions)
  private bytes = new Uint8Array(RESULTS + (this.hasCorners ? 2 ** 18 : this.states * 2 ** 16))
  private kernel?: { step: Step; patch: Uint8Array; gains: Int32Array }

  /** `patchesBeforeKernel` is 0 for WebAssembly from the start, and Infinity for never. */
  constructor(
    table: Table,
    private patchesBeforeKernel: number = PATCHES_BEFORE_KERNEL,
  ) {
    super(table)
  }

  get usesKernel(): boolean {
    return this.kernel !== undefined
  }

  next(window: Uint8Array, at: number): number {
    const above = at - WINDOW_SIDE
    const below = at + WINDOW_SIDE
    const place = this.hasCorners
      ? (threeAt(window, above) << 12) | (threeAt(window, at) << 6) | threeAt(window, below)
      : (window[above] << 16) | (window[below] << 12) | (window[at + 1] << 8) | (window[at] << 4) | window[at - 1]
    return (this.bytes[RESULTS + place] ||= this.ask(window, at) + 1) - 1
  }

  stepAtOnce(patch: Patch, tally: Int32Array): number | undefined {
    if (this.patchesBeforeKernel-- === 0) this.tryKernel()
    const { kernel, bytes } = this
    if (!kernel) return undefined
    bytes.set(patch.window)
    const columns = kernel.step(this.hasCorners, patch.width, patch.height)
    if (bytes[IS_UNKNOWN]) return undefined
    patch.window.set(kernel.patch)
    patch.population -= kernel.gains[0]
    for (let state = 0; state < tally.length; state++) tally[state] += kernel.gains[state]
    return columns
  }

  private tryKernel(): void {
    const started = startKernel(this.bytes)
    if (!started) return
    const { buffer } = started.memory
    this.bytes = new Uint8Array(buffer)
    this.kernel = {
      step: started.step,
      patch: new Uint8Array(buffer, 0, PATCH_BYTES),
      gains: new Int32Array(buffer, TALLY, this.states),
    }
  }
}

const threeAt = (window: Uint8Array, at: number): number => (window[at + 1] << 4) | (window[at] << 2) | window[at - 1]
