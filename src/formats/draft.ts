import { checkFit, checkSize, FIRST_SETUP, modelOf, withParameters } from '../models'
import type { Cells } from '../world/cells'
import { LIMITS } from '../world/limits'
import { NO_NOTES } from '../world/pattern'
import type { ProblemData } from '../world/problem'
import { overriding, overridesFor, type Reading, type ReadOptions } from './reading'
import { readGollyRule, type GollyRule } from './golly-rule'
import type { Setup } from '../world/world'

/** What the reader of a pattern file has found so far, beside its cells. It applies the options for all of them. */
export class Draft {
  generation = 0
  title = ''
  author = ''
  readonly comments: string[] = []
  readonly remarks: ProblemData[] = []
  /** Whether anything has said what the rule is. */
  hasRule = false
  rule: GollyRule = { setup: FIRST_SETUP, remarks: [] }

  /** `table` is the setup of a rule table that came with the file. */
  constructor(
    readonly options: ReadOptions,
    private readonly table?: Setup,
  ) {
    const override = options.parameters?.rule
    if (override !== undefined) this.rule = overriding('rule', () => this.read(String(override)))
    else if (table) this.rule = { setup: table, remarks: [] }
    this.hasRule = override !== undefined || table !== undefined
  }

  get setup(): Setup {
    return this.rule.setup
  }

  setRule(text: string): void {
    if (this.options.parameters?.rule === undefined) this.rule = this.read(text)
    // A file's states keep their meaning, whatever rule they are to run in.
    else this.rule.hasHistory ||= /^\s*lifehistory\b/i.test(text)
    this.hasRule = true
  }

  /** Reads cells as Life, or, if nothing gave a rule and they are not Life's, as those of the board. */
  readCells(read: (setup: Setup) => Cells): Cells {
    const { board } = this.options
    try {
      return read(this.setup)
    } catch (error) {
      if (this.hasRule || !board) throw error
      this.rule = { setup: board, remarks: [] }
      return read(board)
    }
  }

  finish(cells: Cells): Reading {
    const others = Object.entries(this.options.parameters ?? {}).filter(([name]) => name !== 'rule')
    const setup = withParameters(this.setup, overridesFor(modelOf(this.setup), Object.fromEntries(others)))
    checkFit(setup, cells)
    checkSize(setup, cells)
    const [title, author, description] = [this.title, this.author, this.comments.join('\n').trim()].map((text) =>
      text.slice(0, LIMITS.aboutLength),
    )
    const { generation, rule, options } = this
    const notes = { ...NO_NOTES, title, author, description }
    return { setup, generation, cells, notes, seed: options.seed, remarks: [...rule.remarks, ...this.remarks] }
  }

  private read(rule: string): GollyRule {
    return readGollyRule(rule, [this.table, this.options.board])
  }
}
