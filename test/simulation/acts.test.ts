// One act, one record: stepping back, undo among others, selections, and the History. Either player may be leading.
import { describe, expect, test } from 'vitest'
import { Carry } from '../../src/room/board/carry'
import { CellIndex } from '../../src/world/cell-index'
import { blockAt, runNaively } from '../support/naive-life'
import { pack } from '../support/worlds'
import { colourOf, expectAgreement, R_PENTOMINO, watchForRewinds } from './helpers'
import { pair, SIDES } from './pair'

const blockArea = (x: number, y: number) => ({ x, y, width: 2, height: 2 })

describe.each(SIDES)('with %s leading', (leader) => {
  async function drawnAtFive() {
    const parts = await pair(leader)
    const { a, b, act } = parts
    await act(Promise.all([a.board.load(R_PENTOMINO), a.board.step(5)]))
    await act(b.drawBlock(30, 0))
    return parts
  }

  test.each([[[-1, 1]], [[-3, 1, -2, 4]], [[-5, 2, 3]]])(
    "A steps %j, and B's drawing is there again",
    async (steps) => {
      const { simulation, a, act } = await drawnAtFive()
      const { hash } = await a.summary()
      await act(Promise.all(steps.map((generations) => a.board.step(generations))))
      expect(await expectAgreement(simulation)).toMatchObject({ hash })
    },
  )

  test('a step forward goes on past what it retraces', async () => {
    const { a, act, expectCells } = await drawnAtFive()
    const cells = await a.cells()
    await act(Promise.all([a.board.step(-2), a.board.step(10)]))
    await expectCells([...runNaively(cells, 8)])
  })

  test.each([
    ['an act between', ({ board }) => [board.step(-1), board.describe({ title: 'x' }), board.step()]],
    ['goTo', ({ board }) => [board.step(-1), board.goTo(5)]],
    ['reset', ({ board }) => [board.reset(), board.step(5)]],
  ])('with %s, the board is computed anew', async (_, calls) => {
    const { simulation, a, act } = await drawnAtFive()
    await act(Promise.all(calls(a)))
    expect(await expectAgreement(simulation)).toMatchObject({ generation: 5, population: 9 })
  })

  test('Play after a step back computes the board anew', async () => {
    const { simulation, a, act } = await drawnAtFive()
    await act(Promise.all([a.board.step(-1), a.board.play()]))
    const { generation, population } = await expectAgreement(simulation)
    await act(Promise.all([a.board.load(R_PENTOMINO), a.board.step(generation)]))
    expect([generation > 5, population]).toEqual([true, (await a.summary()).population])
  })

  test.each([0, 1, 5, 10, 20, 40, 80])(
    "an undo whose tab closes after %i ms is whole or nothing, and B's later work stays",
    async (ms) => {
      const { simulation, a, b, act } = await pair(leader)
      await act(a.drawBlock(0, 0))
      await act(a.board.moveRegion(blockArea(0, 0), { x: 10, y: 0 }))
      await act(b.drawBlock(20, 0))
      a.board.undo()
      await simulation.pass(ms)
      a.crash()
      await simulation.pass(4000)
      a.open()
      await simulation.pass(4000)
      await expectAgreement(simulation)
      const outcomes = [0, 10].map((x) => new Map([...blockAt(x, 0, colourOf(a)), ...blockAt(20, 0, colourOf(b))]))
      expect(outcomes).toContainEqual(await b.cells())
    },
  )

  test.each([
    ['clear', ({ board }) => [board.clear()]],
    ['load', ({ board }) => [board.load('3o!'), board.clear()]],
    ['restore', ({ board }) => [board.step(-1), board.step(-1), board.step(-1)]],
    ['revert', ({ board }) => [board.history().then(([{ id }]) => board.revert(id))]],
  ])("B is told who took B's work away by a %s, and puts it back at once", async (how, calls) => {
    const { simulation, a, b, act } = await drawnAtFive()
    const { hash } = await a.summary()
    await act(Promise.all(calls(a)))
    expect([a.notices, b.notices]).toMatchObject([[], [{ kind: 'lost', by: a.room.player, how }]])
    await act(b.board.past.putBackWhatWasLostTo(b.notices[0].act))
    expect(await expectAgreement(simulation)).toMatchObject({ hash })
  })

  test("A moves a selection, B runs to 100, and A's undo gives generation 100 as if A had not moved it", async () => {
    const { a, b, act, expectCells } = await pair(leader)
    await act(a.board.load(R_PENTOMINO))
    const cells = await a.cells()
    await act(a.board.moveRegion({ x: 0, y: 0, width: 3, height: 3 }, { x: 40, y: 7 }))
    await act(b.board.step(100))
    await act(a.board.undo())
    await expectCells([...runNaively(cells, 100)])
    expect(await b.summary()).toMatchObject({ generation: 100 })
  })

  test('the undo of a clear gives the generation that it would have been, and the board runs on', async () => {
    const { simulation, a, b, act } = await pair(leader)
    await act(Promise.all([a.board.load(R_PENTOMINO), a.board.step(30), a.board.clear(), a.board.step(20)]))
    await act(a.board.undo())
    expect(await b.summary()).toMatchObject({ generation: 50 })
    await act(Promise.all([b.board.setSpeed(20), b.board.play(), a.drawBlock(-90, 0)]))
    await act(a.board.undo())
    expect(b.board.state).toMatchObject({ playing: true, speed: 20 })
    await expectAgreement(simulation)
  })

  test.each(['A first', 'B first'])("both move, both undo (%s), and A's redo brings back only A's", async (order) => {
    const { a, b, act, expectCells } = await pair(leader)
    await act(Promise.all([a.drawBlock(0, 0), b.drawBlock(20, 0)]))
    await act(a.board.moveRegion(blockArea(0, 0), { x: 0, y: 9 }))
    await act(b.board.moveRegion(blockArea(20, 0), { x: 20, y: 9 }))
    for (const { board } of order === 'A first' ? [a, b] : [b, a]) await act(board.undo())
    expect(await act(a.board.redo())).toBe(true)
    await expectCells(blockAt(0, 9, colourOf(a)), blockAt(20, 0, colourOf(b)))
  })

  test('undo and redo outlast a reload', async () => {
    const { simulation, a, act, expectCells } = await pair(leader)
    await act(Promise.all([a.drawBlock(0, 0), a.drawBlock(5, 0), a.board.clear(), a.board.undo()]))
    const reloadAnd = async (way: string) => {
      a.crash()
      a.open()
      await simulation.pass(3000)
      expect(await act(a.board[way]())).toBe(true)
    }
    await reloadAnd('undo')
    await expectCells(blockAt(0, 0, colourOf(a)))
    await reloadAnd('redo')
    await expectCells(blockAt(0, 0, colourOf(a)), blockAt(5, 0, colourOf(a)))
    await reloadAnd('redo')
    await expectCells()
  })

  describe('a selection that A has dragged over a block', () => {
    const selection = (x: number) => ({ x, y: 0, width: 4, height: 2 })

    async function covering() {
      const parts = await pair(leader)
      const { a, b, act } = parts
      const carry = new Carry()
      await act(Promise.all([a.drawBlock(0, 0), b.drawBlock(11, 0)]))
      // One column of the block is hidden, and one shows through.
      await act(a.board.moveRegion(selection(0), { x: 10, y: 0 }, undefined, carry))
      return { ...parts, carry, dragOn: () => a.board.moveRegion(selection(10), { x: 20, y: 0 }, undefined, carry) }
    }

    test.each([0, 15, 1000])('brings nothing back when it goes on %i ms after a clear', async (ms) => {
      const { simulation, b, act, expectCells, dragOn } = await covering()
      await b.board.clear()
      await simulation.pass(ms)
      await act(dragOn())
      await expectCells()
    })

    test('leaves the block behind when it goes on, in one record', async () => {
      const { a, b, act, expectCells, dragOn } = await covering()
      await act(b.drawBlock(0, 30))
      const records = a.doc.getMap('edits').size
      await act(dragOn())
      expect(a.doc.getMap('edits').size).toBe(records + 1)
      await expectCells(blockAt(20, 0, colourOf(a)), blockAt(11, 0, colourOf(b)), blockAt(0, 30, colourOf(b)))
    })

    test('is cut without the block, and leaves it behind once the cut is undone', async () => {
      const { a, b, act, expectCells, carry, dragOn } = await covering()
      const cut = new CellIndex(carry.ownOf(await act(a.board.cellsIn(selection(10))), a.board))
      expect([10, 11, 12].map((x) => cut.at(x, 0).state)).toEqual([1, 1, 0])
      await act(a.board.clearRegion(selection(10), {}, carry))
      await expectCells(blockAt(11, 0, colourOf(b)))
      carry.follow((await act(a.board.past.go('undo'))).ofRegion, false)
      await act(dragOn())
      await expectCells(blockAt(20, 0, colourOf(a)), blockAt(11, 0, colourOf(b)))
    })
  })
})

test('the history lists the acts newest first, and anyone takes any of them back', async () => {
  const { a, b, act, expectCells } = await pair()
  await act(Promise.all([a.drawBlock(0, 0), a.board.step(7), a.board.setParameters({ rule: 'B36/S23:T40,40' })]))
  await act(b.drawBlock(5, 0))
  const entry = (device, kind: string, generation: number, reverted = false) => ({
    id: expect.any(String),
    player: device.room.player,
    kind,
    generation,
    reverted,
  })
  const history = await act(b.board.history())
  expect(history).toEqual([entry(b, 'draw', 7), entry(a, 'resize', 7), entry(a, 'draw', 0)])

  expect([await act(b.board.revert(history[2].id)), await act(a.board.revert(history[2].id))]).toEqual([true, false])
  await expectCells(blockAt(5, 0, colourOf(b)))
  const [undo, ...rest] = await act(a.board.history())
  expect([undo, rest[2]]).toEqual([entry(b, 'revert', 7), entry(a, 'draw', 0, true)])
  await act(a.board.revert(undo.id))
  await expectCells(blockAt(0, 0, colourOf(a)), blockAt(5, 0, colourOf(b)))
  await expect(act(a.board.revert('nobody:1'))).rejects.toMatchObject({ code: 'unknownAct' })
})

test('a step back or forward after an undo, on the board or on its duplicate, does not show the act again', async () => {
  const { a, act } = await pair()
  await act(Promise.all([a.drawBlock(0, 0), a.board.draw(pack([9, 0, 3])), a.board.step(10), a.board.undo()]))
  for (const board of [a.board, await act(a.room.duplicateBoard('main'))]) {
    await act(Promise.all([board.step(-5), board.step()]))
    expect(await a.summary(board)).toMatchObject({ generation: 6, population: 4 })
  }
})

test('an undo that would take too long to compute is refused, and stays on offer', async () => {
  const { simulation, a, b, act } = await pair()
  // On a grid, where HashLife gives no short cut.
  await act(a.board.setGrid({ x: -8, y: -8, width: 16, height: 16, edges: 'toroidal' }))
  await act(Promise.all([a.drawBlock(0, 0), a.board.clear(), a.board.step(3000)]))
  const rewinds = watchForRewinds([a, b])
  a.msPerStep = 10
  await expect(act(a.board.undo())).rejects.toMatchObject({ code: 'tooLongAgo' })
  a.msPerStep = 1
  expect([await act(a.board.undo()), rewinds]).toEqual([true, []])
  await simulation.pass(5000)
  expect(await expectAgreement(simulation)).toMatchObject({ generation: 3000, population: 4 })
})

test('a passing error at the leader only delays a copy', async () => {
  const { simulation, a, b, act } = await pair('B', { isHosted: false })
  await act(a.drawBlock(0, 0))
  const { call } = b.worlds
  let failures = 0
  b.worlds.call = (id, method, args) =>
    method === 'run' && args[0].start && !('empty' in args[0].start && args[0].legs.length === 1) && failures++ < 2
      ? Promise.reject(new Error('passing'))
      : call(id, method, args)
  const copy = await act(a.room.duplicateBoard('main'))
  await simulation.pass(8000)
  expect(failures).toBeGreaterThan(2)
  expect(await a.summary(copy)).toMatchObject({ population: 4, pending: 0 })
})
