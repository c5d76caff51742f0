import { readPattern } from '../../src/formats'
import { worldFrom } from '../../src/models'
import { applyChange } from '../../src/worker/apply'
import { CellsWriter } from '../../src/world/cells'
import { WHOLE_PLANE } from '../../src/world/rect'
import './load-models'

export const open = (text: string, options?) => worldFrom(readPattern(text, options), 0x808080)

export function run(world, generations: number) {
  for (let i = 0; i < generations; i++) world.step()
  return world
}

/** From "x,y" to the state, for every cell that is not empty. */
export function statesOf(world, region = WHOLE_PLANE) {
  const states = new Map<string, number>()
  world.forEachCell(region, (x, y, state) => states.set(`${x},${y}`, state))
  return states
}

/** A bounded board, like "010/000". */
export function rowsOf(world) {
  const { x, y, width, height } = world.setup.grid
  const states = statesOf(world)
  const row = (j) => Array.from({ length: width }, (_, i) => states.get(`${x + i},${y + j}`) ?? 0).join('')
  return Array.from({ length: height }, (_, j) => row(j)).join('/')
}

export function pack(...runs: number[][]) {
  const writer = new CellsWriter()
  for (const run of runs) writer.add(...run)
  return writer.finish()
}

export const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length

/** What a function gives for the seeds from 1. */
export const overSeeds = <T>(count: number, measure: (seed: number) => T) =>
  Array.from({ length: count }, (_, i) => measure(i + 1))

export const turned = (world, turn) => applyChange(world, { kind: 'turn', turn })
export const onGrid = (world, grid) => applyChange(world, { kind: 'resize', grid })
