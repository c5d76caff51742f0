import { expect, onTestFinished, test } from 'vitest'
import { Undo } from '../../src/room/board/undo'
import { Conductor } from '../../src/room/conducting/conductor'
import { Leader } from '../../src/room/conducting/leader'
import { Snapshots } from '../../src/room/replaying/snapshots'
import { Ledger, Placer } from '../../src/timeline'
import { Path } from '../../src/timeline/path'
import { NO_CELLS } from '../../src/world/cells'
import { WHOLE_PLANE } from '../../src/world/rect'
import { pack } from '../support/worlds'
import { runStorm } from './storm'

const SEEDS = 40

/** Replaces a method for one test. A spy would keep every call, and with them every simulated room. */
function replace({ prototype }, method: string, replacement: (original, self, ...args) => unknown) {
  const original = prototype[method]
  prototype[method] = function (...args) {
    return replacement(original.bind(this), this, ...args)
  }
  onTestFinished(() => void (prototype[method] = original))
}

test.each([
  {
    fault: 'a leader that applies every late edit',
    plant: () => replace(Placer, 'decide', () => true),
    complaint: /that its author had not seen/,
  },
  {
    fault: 'a leader that forgets the edits of a set-aside timeline',
    plant: () =>
      replace(Path, 'unplaced', (unplaced, { ledger }) => unplaced().filter((edit) => !ledger.anyPlacementOf(edit))),
    complaint: /not placed exactly once|not as it was last seen/,
  },
  {
    fault: 'a merge that lands nothing, and says that all has',
    plant: () =>
      replace(Leader, 'land', (land, _, merge) => land(merge, { cells: NO_CELLS, areas: [], isWhole: true })),
    complaint: /not as it was last seen/,
  },
  {
    fault: 'a merge that empties the board around what it brings',
    plant: () =>
      replace(Leader, 'land', (land, _, merge, landing) =>
        land(merge, {
          ...landing,
          areas: [WHOLE_PLANE],
          cells: pack(...Array.from({ length: 30 }, (_, y) => [0, y, 30, 0])),
        }),
      ),
    complaint: /removed a cell that its author had not seen|not as it was last seen/,
  },
  {
    fault: "an undo that takes back the player's oldest act",
    plant: () =>
      replace(
        Undo,
        'next',
        (next, undo, way) => next(way) && undo.cached.stacks[way].find((act) => !undo.spent.has(act)),
      ),
    complaint: /the acts that remain|nothing to|far apart/,
  },
  {
    fault: 'a snapshot that is kept under the wrong tick',
    plant: () =>
      replace(Snapshots, 'add', (add, _, { position, ...snapshot }, landmark) =>
        add({ ...snapshot, position: { ...position, tick: position.tick + 1 } }, landmark),
      ),
    complaint: /differ|did not come to rest|the acts that remain/,
  },
  {
    fault: 'a follower that never notices the death of its leader',
    plant: () =>
      replace(Conductor, 'update', (update, { leadership: { head } }, attendance) =>
        update({
          ...attendance,
          others: [...attendance.others, ...(head ? [{ session: head.leader, ready: true, leads: [] }] : [])],
        }),
      ),
    complaint:
      /exactly one leader|did not come to rest|not placed exactly once|Still not true.*board.leader === session/,
  },
])('the storm catches $fault, and names the seed', async ({ plant, complaint }) => {
  plant()
  const storms = async () => {
    for (let seed = 1; seed <= SEEDS; seed++) await runStorm(seed)
  }
  await expect(storms()).rejects.toThrow(new RegExp(`^Seed \\d+ failed.*(${complaint.source})`))
})

test('a seed repeats its storm exactly', async () => {
  const placements = []
  replace(Ledger, 'addPlacement', (add, _, ...record) => placements.push(record) && add(...record))
  await runStorm(9)
  const first = placements.splice(0)
  await runStorm(9)
  expect(first.length).toBeGreaterThan(20)
  expect(placements).toEqual(first)
})
