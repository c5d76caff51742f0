import { expect, test } from 'vitest'
import { Trace } from '../../src/world/trace'

/** The generations that a trace keeps of 500, on a clock that only counting and stepping move. */
function noted({ countingMs, stepMs }, hasClock = true) {
  let now = 0
  const world = { generation: 0, setup: {}, counts: () => ((now += countingMs), [1]) }
  const trace = new Trace(() => ['cells'], 1000, hasClock ? () => now : undefined)
  for (; world.generation < 500; world.generation++, now += stepMs) trace.note(world)
  return trace.upTo(world).generations
}

test.each([
  ['a small board, flat out', { countingMs: 0.005, stepMs: 0.01 }, true],
  ['a large board at a pace to watch', { countingMs: 1, stepMs: 100 }, true],
  ['any board, for an export', { countingMs: 1, stepMs: 1 }, false],
])('the trace has every generation of %s', (_, costs, hasClock) => expect(noted(costs, hasClock)).toHaveLength(501))

test('the trace of a large board, flat out, takes a fiftieth of the time, evenly spread', () => {
  const generations = noted({ countingMs: 1, stepMs: 5 })
  const gaps = generations.slice(1).map((generation, i) => generation - generations[i])
  expect(generations.length).toBeLessThan(60)
  expect(Math.max(...gaps)).toBeLessThanOrEqual(10)
})
