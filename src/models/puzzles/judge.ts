// Whether an attempt solves a puzzle, found by running it.
import { equalityDeep } from 'lib0/function'
import { filterCells, forEachCellOf, isIn, isNotIn } from '../../world/cell-index'
import { clipCells, measureCells, NO_CELLS, type Cells } from '../../world/cells'
import { contains, type Rect } from '../../world/rect'
import type { World } from '../../world/world'
import { cellCount, worldOf } from '../bench/cycle'
import { FIRST_SETUP } from '../setup'
import { PUZZLES, type Puzzle, type PuzzleName } from './list'

export interface Verdict {
  /** How many cells were added. */
  used: number
  isSolved: boolean
  /** The generation at which that shows. */
  at: number
  failure?: 'died' | 'touched' | 'unmet'
  foul?: 'rule' | 'given' | 'zone' | 'cells'
}

const countOf = (cells: Cells): number => measureCells(cells).count

export function judgePuzzle(start: World, name: PuzzleName): Verdict {
  const puzzle: Puzzle = PUZZLES[name]
  const refused = (foul: Verdict['foul'], used = 0): Verdict => ({ used, isSolved: false, at: 0, foul })
  if (!equalityDeep(start.setup, FIRST_SETUP)) return refused('rule')
  const [cells, { given = NO_CELLS }] = [start.cells(), puzzle]
  const { count: used, bounds } = measureCells(filterCells(cells, isNotIn(given)))
  if (countOf(filterCells(given, isIn(cells))) < countOf(given)) return refused('given', used)
  if (bounds && !contains(puzzle.zone, bounds)) return refused('zone', used)
  if (used > puzzle.cells) return refused('cells', used)
  return { used, ...run(worldOf(start, cells), puzzle) }
}

function run(world: World, { goal, generations }: Puzzle): Omit<Verdict, 'used'> {
  const end = (isSolved: boolean, at: number, failure: Verdict['failure']): Omit<Verdict, 'used'> => ({
    isSolved,
    at,
    ...(!isSolved && { failure }),
  })
  const placesIn = (region?: Rect): string => {
    const places: number[] = []
    const cells = region ? clipCells(world.cells(), region) : world.cells()
    forEachCellOf(cells, (x, y) => places.push(y * 2 ** 16 + x))
    return places.sort().join()
  }
  const past: string[] = []
  for (let at = 1; at <= generations; at++) {
    if (goal.kind === 'repeats') past.unshift(placesIn(goal.within))
    world.step()
    const population = cellCount(world)
    if (population === 0) return end(goal.kind === 'empty' || goal.kind === 'guards', at, 'died')
    if (goal.kind === 'grows' && population >= goal.population) return { isSolved: true, at }
    if ('target' in goal && placesIn(goal.target)) return end(goal.kind === 'reaches', at, 'touched')
  }
  const isSolved =
    goal.kind === 'repeats'
      ? past.indexOf(placesIn(goal.within)) + 1 === goal.period
      : goal.kind === 'lasts' || goal.kind === 'guards'
  return end(isSolved, generations, 'unmet')
}
