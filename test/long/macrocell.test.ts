import { describe, expect, test } from 'vitest'
import { writeWorld } from '../../src/formats'
import { bodyOf, runInGolly } from '../support/golly'
import { open, run } from '../support/worlds'

describe('macrocell beside Golly', () => {
  test.each([
    ['B3/S23', 'HashLife', 'bo$2bo$3o!'],
    ['B3/S23:P20,14', 'HashLife', 'bo$2bo$3o!'],
    ['345/2/4:P20,14', 'Generations', '.2A$B2AC$.CB!'],
  ])('in %s it reads ours, at the same place', (rule, algorithm, body) => {
    // Between walls, where a pattern starts decides what it becomes.
    const world = run(open(`#CXRLE Pos=1,-4\nx = 3, y = 3, rule = ${rule}\n${body}`), 2)
    expect(bodyOf(runInGolly(writeWorld(world, 'mc'), 42, algorithm, {}, 'mc'))).toBe(
      bodyOf(writeWorld(run(world, 40), 'rle')),
    )
  })
})
