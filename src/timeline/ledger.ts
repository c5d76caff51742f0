import { setIfUndefined } from 'lib0/map'
import type { NamedCells } from '../world/pattern'
import { fits } from './change'
import { byOrder, isTransport, type Edit } from './edit'
import { extended, FIRST_MOMENT, placedAt, stateAt, type Moment, type Placement } from './moment'
import { placementKey, type RecordOf, type Tip } from './records'
import { sessionOf, type Position } from './values'

/** A term, as far as its records have arrived. */
export interface Term {
  readonly id: string
  readonly board: string
  readonly leader: string
  /** How many ancestors it has. */
  readonly depth: number
  readonly start: Moment
  readonly placements: Placement[]
  /** The weight that it started with, and that of its placements. See `head.ts`. */
  editWeight: number
}

/**
 * The timelines of a room, indexed from records that may arrive in any order.
 * A term counts only as far as its ancestors, its placements and their edits are all here.
 */
export class Ledger {
  private readonly edits = new Map<string, Edit>()
  private readonly editsByBoard = new Map<string, Edit[]>()
  private readonly placedEdits = new Set<Edit>()
  private readonly loadsWithPatterns: Edit[] = []
  private readonly terms = new Map<string, Term>()
  private readonly termsByBoard = new Map<string, Term[]>()
  /** By session. */
  readonly tips = new Map<string, RecordOf<'tips'>>()
  private readonly looseTerms = new Map<string, RecordOf<'terms'>>()
  private readonly loosePlacements = new Map<string, RecordOf<'placements'>>()
  /** Terms that may be able to grow by loose placements. */
  private readonly growing = new Set<string>()
  /** The highest Lamport clock of any edit. */
  order = 0

  addEdit(id: string, record: RecordOf<'edits'>): void {
    if (this.edits.has(id)) return
    const edit = { ...record, id, session: sessionOf(id) }
    this.edits.set(id, edit)
    setIfUndefined(this.editsByBoard, edit.board, (): Edit[] => []).push(edit)
    if (edit.change.kind === 'load' && edit.change.notes?.patterns.length) this.loadsWithPatterns.push(edit)
    this.order = Math.max(this.order, edit.order)
  }

  addTerm(id: string, record: RecordOf<'terms'>): void {
    if (!this.terms.has(id)) this.looseTerms.set(id, record)
  }

  addPlacement(key: string, record: RecordOf<'placements'>): void {
    this.loosePlacements.set(key, record)
    this.growing.add(key.slice(0, key.indexOf('/')))
  }

  /** Joins up whatever the records added since the last call complete. */
  settle(): void {
    for (let progress = true; progress;) {
      progress = false
      for (const [id, record] of this.looseTerms) progress = this.attachTerm(id, record) || progress
      for (const id of this.growing) progress = this.growTerm(id) || progress
    }
  }

  term(id: string): Term | undefined {
    return this.terms.get(id)
  }

  termsOf(board: string): readonly Term[] {
    return this.termsByBoard.get(board) ?? []
  }

  /** In the order of their arrival, so the list only grows at its end. */
  editsOf(board: string): readonly Edit[] {
    return this.editsByBoard.get(board) ?? []
  }

  /** The patterns that any board's loads have named for a model. The latest of each name counts. */
  patternsFor(model: string): NamedCells[] {
    const patterns = this.loadsWithPatterns
      .toSorted(byOrder)
      .flatMap(({ change }) => (change.kind === 'load' && change.setup.model === model ? change.notes!.patterns : []))
    return [...new Map(patterns.map((pattern) => [pattern.name, pattern])).values()]
  }

  /** Whether any term has placed this edit. */
  isPlaced(edit: Edit): boolean {
    return this.placedEdits.has(edit)
  }

  /** Looks a position up, unless some record on the way to it is missing. */
  momentAt({ term: id, placed, tick }: Position): Moment | undefined {
    if (id === '') return placed === 0 ? { last: null, tick } : undefined
    const term = this.terms.get(id)
    if (!term) return undefined
    const own = placed - placedAt(term.start)
    const last = own === 0 ? term.start.last : (term.placements[own - 1] as Placement | undefined)
    return last !== undefined && tick >= (last?.tick ?? 0) ? { last, tick } : undefined
  }

  tipOf(term: Term): Tip | undefined {
    return this.tips.get(term.leader)?.terms[term.id]
  }

  /** How far a term has come, by the document and by an announcement of its leader. */
  reachOf(term: Term, announced?: Tip): Moment {
    const end = endOf(term)
    const ticks = [this.tipOf(term), announced].map((tip) => (tip?.placed === placedAt(end) ? tip.tick : 0))
    return { last: end.last, tick: Math.max(end.tick, ...ticks) }
  }

  private attachTerm(id: string, { board, from, weight }: RecordOf<'terms'>): boolean {
    const start = from.term ? this.momentAt(from) : FIRST_MOMENT
    if (!start) return false
    this.looseTerms.delete(id)
    const parent = this.terms.get(from.term)
    if (parent && parent.board !== board) return false
    const depth = parent ? parent.depth + 1 : 0
    const term = { id, board, leader: sessionOf(id), depth, start, placements: [], editWeight: weight }
    this.terms.set(id, term)
    setIfUndefined(this.termsByBoard, board, (): Term[] => []).push(term)
    this.growTerm(id)
    return true
  }

  private growTerm(id: string): boolean {
    const term = this.terms.get(id)
    if (!term) return false
    const before = term.placements.length
    for (;;) {
      const end = endOf(term)
      const key = placementKey(id, placedAt(end) + 1)
      const record = this.loosePlacements.get(key)
      if (!record) this.growing.delete(id)
      const placement = record && this.placementAfter(end, term, record)
      if (!placement) return term.placements.length > before
      this.loosePlacements.delete(key)
      this.placedEdits.add(placement.edit)
      term.placements.push(placement)
      term.editWeight += isTransport(placement.edit) ? 1 : 10
    }
  }

  private placementAfter(end: Moment, term: Term, record: RecordOf<'placements'>): Placement | undefined {
    const { tick } = record
    const edit = this.edits.get(record.edit)
    if (edit?.board !== term.board || tick < end.tick) return undefined
    const { change } = edit
    const applied = record.applied && fits(change, stateAt(end).setup)
    const restored = applied && change.kind === 'restore' ? (this.momentAt(change.to) ?? null) : undefined
    if (restored === null) return undefined
    return extended({ last: end.last, tick }, { term: term.id, edit, applied, restored })
  }
}

function endOf(term: Term): Moment {
  const last = term.placements.at(-1)
  return last ? { last, tick: last.tick } : term.start
}
