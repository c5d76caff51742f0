import { generationAt, historyOf, momentBefore, startsAfresh, stateAt } from '../../timeline/moment'
import type { Moment, Placement } from '../../timeline/moment'
import type { Sample, Series } from '../../world/trace'

/** The generations that are wanted before a moment: the multiples of `stride`, from `first` on. */
export type Coverage = (end: Moment) => { first: number; stride: number }

/**
 * The figures of a board's past generations, gathered from whichever replays pass them. Each remembers the placement that
 * it followed, so none outlives a rewind or a merge that puts the board on another history.
 */
export class Trace {
  private readonly samples = new Map<number, Sample & { after: Placement | null }>()

  constructor(readonly coverage: Coverage) {}

  add(sample: Sample, after: Placement | null): void {
    this.samples.set(sample.generation, { ...sample, after })
  }

  clear(): void {
    this.samples.clear()
  }

  /** The earliest stretch of wanted generations whose figures are missing, with both its ends. */
  firstGap(end: Moment): { from: number; to: number } | undefined {
    const wanted = this.narrowTo(end)
    const from = wanted.findIndex((generation) => !this.samples.has(generation))
    if (from < 0) return undefined
    const past = wanted.findIndex((generation, i) => i > from && this.samples.has(generation))
    return { from: wanted[from], to: wanted.at(past < 0 ? -1 : past - 1)! }
  }

  /** `present` is the sample of the world at `end`. */
  upTo(end: Moment, present: Sample): Series {
    const wanted = this.narrowTo(end)
    const samples = [...wanted.map((generation) => this.samples.get(generation)), present]
    const names = new Set([...new Set(samples.map((sample) => sample?.names ?? []))].flat())
    return {
      generations: [...wanted, present.generation],
      columns: [...names].map((name) => ({
        name,
        values: samples.map((sample) => sample?.values[sample.names.indexOf(name)] ?? null),
      })),
    }
  }

  /** Forgets all that is not wanted before a moment, and gives the generations that are. */
  private narrowTo(end: Moment): number[] {
    const { first, stride } = this.coverage(end)
    const ranUntil = runsIn(end)
    for (const [generation, { after }] of this.samples) {
      if (generation % stride !== 0 || generation >= (ranUntil.get(after) ?? 0)) this.samples.delete(generation)
    }
    const start = Math.ceil(first / stride) * stride
    return Array.from({ length: Math.ceil((generationAt(end) - start) / stride) }, (_, i) => start + i * stride)
  }
}

/** For each placement since the last load or clear, the generation to which the board ran before the next. */
function runsIn(end: Moment): Map<Placement | null, number> {
  const runs = new Map([[end.last, generationAt(end)]])
  for (const placement of historyOf(end)) {
    if (startsAfresh(placement)) break
    const before = placement.restored ?? momentBefore(placement)
    runs.set(before.last, generationAt(before))
  }
  return runs
}

/** More than a graph has pixels. */
const GRAPH_SAMPLES = 1000

export const WHOLE_RUN_THINNED: Coverage = (end) => {
  const first = stateAt(end).firstGeneration
  let stride = 1
  while (stride * GRAPH_SAMPLES < generationAt(end) - first) stride *= 2
  return { first, stride }
}
