import { blankSetup, canBeVast, checkFit, checkSize, FIRST_SETUP, modelOf, onPlane } from '../models'
import { asVast, withoutVast, withParameters } from '../models'
import { measureCells, type Cells } from '../world/cells'
import { LIMITS } from '../world/limits'
import { NO_NOTES } from '../world/pattern'
import { problem, remark, type ProblemData } from '../world/problem'
import { contains, WHOLE_PLANE, type Point } from '../world/rect'
import { chosenModel, overriding, overridesFor, type Reading, type ReadOptions } from './reading'
import { readGollyRule, splitRule, tableKey, unusualRule, writeGollyRule } from './golly-rule'
import { takeLabels } from './label-script'
import { dropMarks, marksKeptBy } from './marks'
import type { Setup } from '../world/world'

/**
 * Where cells that name no rule belong. A format with a header means Life by naming none. Bare RLE or a bare drawing may
 * be for any rule of its family, and a format that has no place for a rule may be for any model.
 */
type Home = 'Life' | 'a Life board' | 'any board'

/** What the reader of a pattern file has found so far, beside its cells. It applies the options for all of them. */
export class Draft {
  generation = 0
  title = ''
  author = ''
  readonly comments: string[] = []
  readonly remarks: ProblemData[] = []
  /** Whether anything has said what the rule is. */
  hasRule = false
  setup = FIRST_SETUP
  /** Whether the file's states are those of History or Super, though it is to run in another rule. */
  isMarked = false
  /** The cell from which the places of labels count. */
  origin: Point = { x: 0, y: 0 }
  /** A quadtree, in place of the cells. */
  tree?: Uint8Array
  /** The model that was asked for, with its defaults. */
  private readonly chosen?: Setup
  /** What is loaded on a vast board is not vast for that. */
  private readonly board?: Setup

  /** `table` is the setup of a rule table that came with the file. */
  constructor(
    readonly options: ReadOptions,
    private readonly table?: Setup,
  ) {
    this.board = options.board && withoutVast(options.board)
    if (options.model !== undefined) this.chosen = blankSetup(chosenModel(options.model))
    const override = options.parameters?.rule
    if (override !== undefined) this.setup = overriding('rule', () => this.read(String(override)))
    else if (table) this.setup = table
    this.hasRule = override !== undefined || table !== undefined
  }

  setRule(text: string): void {
    if (this.options.parameters?.rule === undefined) this.setup = this.read(text)
    // A file's states keep their meaning, whatever rule they are to run in.
    else this.isMarked ||= /^[^:]+(history|super)\s*(:|$)/i.test(text)
    this.hasRule = true
  }

  /** Reads cells in the rule that was given, or else in the first that suits them of the board's and Life. */
  readCells(read: (setup: Setup) => Cells, home: Home): Cells {
    if (this.hasRule) return read(this.setup)
    const [comments, remarks] = [this.comments.length, this.remarks.length]
    const faults: unknown[] = []
    for (const setup of this.setupsFor(home)) {
      try {
        const cells = read(setup)
        checkFit(reaching(setup, cells), cells)
        this.assume(setup, home)
        return cells
      } catch (error) {
        faults.push(error)
        this.comments.length = comments
        this.remarks.length = remarks
      }
    }
    // The board has at least Life's states, so what it refuses is a fault of the text.
    throw faults[this.mayKeep(home) ? 0 : faults.length - 1]
  }

  finish(given: Cells): Reading {
    const { cells, remarks: dropped } = this.isMarked
      ? dropMarks(given, marksKeptBy(this.setup))
      : { cells: given, remarks: [] }
    if (this.chosen && this.chosen.model !== this.setup.model)
      throw problem('otherModelsPattern', { model: this.setup.model, chosen: this.chosen.model })
    const others = Object.entries(this.options.parameters ?? {}).filter(([name]) => name !== 'rule')
    let setup = withParameters(
      this.setup,
      overridesFor(modelOf(this.setup), Object.fromEntries(others), this.setup.parameters),
    )
    setup = this.tree ? asVast(setup) : reaching(setup, cells)
    checkFit(setup, cells)
    checkSize(setup, cells)
    const { text: comments, labels } = takeLabels(this.comments.join('\n'), this.origin)
    const [title, author, description] = [this.title, this.author, comments.trim()].map((text) =>
      text.slice(0, LIMITS.aboutLength),
    )
    const { generation, options, tree } = this
    const notes = { ...NO_NOTES, title, author, description, ...(labels.length > 0 && { labels }) }
    const remarks = [...this.remarks, ...dropped]
    return { setup, generation, cells, ...(tree && { saved: tree }), notes, seed: options.seed, remarks }
  }

  private setupsFor(home: Home): Setup[] {
    const { board } = this
    if (this.chosen) return [this.chosen]
    if (!board) return [FIRST_SETUP]
    return this.mayKeep(home) ? [...new Set([board, onPlane(board)]), FIRST_SETUP] : [FIRST_SETUP, board]
  }

  private mayKeep(home: Home): boolean {
    const { board, keepRule } = this.options
    return home === 'any board' || (home === 'a Life board' && !!keepRule && board?.model === FIRST_SETUP.model)
  }

  private assume(setup: Setup, home: Home): void {
    const { board } = this
    const isOpen = !this.chosen && board && unusualRule(board) && (setup === board || this.mayKeep(home))
    this.setup = setup
    if (isOpen) this.remarks.unshift(remark('assumedRule', { rule: writeGollyRule(setup) }))
  }

  private read(rule: string): Setup {
    const { board, tables = {} } = this.options
    const hasFile = Object.hasOwn(tables, tableKey(splitRule(rule).rule))
    return readGollyRule(rule, [this.table, this.chosen, hasFile ? undefined : board], tables)
  }
}

/** Cells beyond the reach of an ordinary board make it a vast one, if it can be. */
function reaching(setup: Setup, cells: Cells): Setup {
  const { bounds } = measureCells(cells)
  return canBeVast(setup) && bounds && !contains(WHOLE_PLANE, bounds) ? asVast(setup) : setup
}
