// What people find when they have worked apart. A is the one who goes offline, and either may have been leading.
import { describe, expect, test } from 'vitest'
import * as Y from 'yjs'
import { Delivery } from '../../src/room/ports'
import { readRoomFile } from '../../src/room/room-file'
import { blockAt } from '../support/naive-life'
import { example } from '../support/scenarios'
import { pack } from '../support/worlds'
import { colourOf, expectAgreement, leads, startRunning, watchForRewinds, withoutNews } from './helpers'
import { pair, SIDES } from './pair'
import { Simulation } from './simulation'

const GUN = '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!'
const EATER = '2o$obo$2bo$2b2o!'
const GLIDER = 'bo$2bo$3o!'
const WAYS = ['link', 'file to A', 'file to B']

describe.each(SIDES)('with %s leading', (leader) => {
  async function apart(before = ({ b }) => b.drawBlock(-50, -50)) {
    const parts = await pair(leader)
    await parts.act(before(parts))
    parts.a.room.setOnline(false)
    return { ...parts, shared: [...(await parts.b.cells())] }
  }
  const otherBoard = (device) => device.summary(device.room.boards[1])

  describe.each(WAYS)('meeting by %s', (by) => {
    test.each([
      ['draws a line and undoes it', ({ board }) => Promise.all([board.draw(pack([0, 0, 9])), board.undo()])],
      [
        'draws a line and erases it',
        ({ board }) => Promise.all([board.draw(pack([0, 0, 9])), board.draw(pack([0, 0, 9, 0]))]),
      ],
      ['erases', ({ board }) => board.draw(pack([0, 0, 9, 0]))],
    ])("A %s, B draws there, and B's cells stay", async (_, work) => {
      const { a, b, act, meet, expectCells, shared } = await apart()
      await act(work(a))
      await act(b.drawBlock(2, 0))
      await meet(by)
      await expectCells(shared, blockAt(2, 0, colourOf(b)))
      expect(b.room.boards).toHaveLength(1)
    })

    test('a gun that A ran, fed to an eater and ran again arrives as A last saw it', async () => {
      const { a, b, act, meet, expectCells, shared } = await apart()
      await act(
        Promise.all([a.board.paste(GUN, 0, 0), a.board.step(300), a.board.paste(EATER, 100, 86), a.board.step(300)]),
      )
      await act(b.drawBlock(-20, 40))
      const lastSeen = [...(await a.cells())]
      expect(lastSeen.length - shared.length).toBe(36 + 10 * 5 + 7)
      await meet(by)
      await expectCells(lastSeen, blockAt(-20, 40, colourOf(b)))
      expect(b.room.boards).toHaveLength(1)
    })
  })

  test("B's board runs on, with A's twelve blocks", async () => {
    const { simulation, a, b, act, meet } = await apart()
    for (let i = 0; i < 12; i++) await a.drawBlock(5 * i, 0)
    await act(Promise.all([b.board.setSpeed(60), b.board.play()]))
    await simulation.until(() => b.board.progress.generation >= 126)
    const rewinds = watchForRewinds([b])
    await meet()
    for (const device of [a, b]) {
      expect(device.board.state).toMatchObject({ playing: true, speed: 60 })
      expect(await device.summary()).toMatchObject({
        population: 13 * 4,
        generation: expect.toSatisfy((now) => now > 126 + 3 * 60),
      })
    }
    expect(rewinds).toEqual([])
  })

  test.each(['stands still', 'runs'])(
    "A sets B2/S while B's board %s: B's rule stays, and A's version is a board",
    async (how) => {
      const { a, b, act, meet, shared } = await apart()
      await act(Promise.all([a.board.setParameters({ rule: 'B2/S' }), a.board.step(3)]))
      const { hash } = await a.summary()
      if (how === 'runs') await act(b.board.play())
      await meet()
      for (const device of [a, b]) {
        expect(await device.summary()).toMatchObject({ rule: 'B3/S23', population: shared.length })
        expect(await otherBoard(device)).toMatchObject({ hash })
        expect(device.notices).toMatchObject([{ kind: 'merged', isWhole: false }])
      }
    },
  )

  test.each([
    ['locked', 'is there'],
    ['locked', 'has left'],
    ['closed', 'is there'],
    ['closed', 'has left'],
  ])(
    "A draws on, and renames, a board that B has %s; B %s; all of it holds, and A's work is a board",
    async (how, where) => {
      const { simulation, a, b, act, meet } = await apart(({ b }) => b.room.addBoard(undefined, 'Ours'))
      const { id } = b.board
      a.room.focus(id)
      if (how === 'locked') b.room.lockBoard(id)
      else b.room.closeBoard(id)
      for (let i = 0; i < 12; i++) await a.drawBlock(5 * i, 0)
      a.room.renameBoard(id, 'Mine')
      await simulation.pass(1000)
      if (where === 'has left') {
        const file = await simulation.finish(b.room.toFile())
        b.crash()
        a.room.merge(readRoomFile(file))
        await simulation.pass(3000)
        b.open()
      }
      await meet()

      for (const { room } of [a, b]) {
        expect(room.labelOf(id)).toMatchObject({ name: 'Mine', lock: how === 'locked' ? expect.anything() : undefined })
        expect(room.closedBoards()).toEqual(how === 'closed' ? [id] : [])
      }
      const kept = b.room.boards.find((board) => ![id, 'main'].includes(board.id))
      expect(await b.summary(kept)).toMatchObject({ population: 48 })
      expect(await b.summary(await act(b.room.reopenBoard(id)))).toMatchObject({ population: 0 })
    },
  )

  test('a move that cannot land does not land its erase either', async () => {
    const { a, b, act, meet, expectCells, shared } = await apart()
    await act(a.board.moveRegion({ x: -50, y: -50, width: 2, height: 2 }, { x: 0, y: 0 }))
    await act(b.drawBlock(1, 1))
    await meet()
    await expectCells(shared, blockAt(1, 1, colourOf(b)))
    expect(await otherBoard(b)).toMatchObject({ population: 4, bounds: { x: 0, y: 0 } })
  })

  test.each([
    [1, 3],
    [2, 0],
  ])('an erased blinker that has since run %i generations is left with %i cells', async (generations, left) => {
    const { a, b, act, meet } = await apart(({ b }) => b.board.paste('3o!', 0, 0))
    await act(a.board.draw(pack([0, 0, 3, 0])))
    await act(b.board.step(generations))
    await meet()
    expect(await b.summary()).toMatchObject({ population: left, generation: generations })
  })

  test('both sides are told what arrived and from whom, with where it lies, and either can take it back', async () => {
    for (const taker of ['a', 'b']) {
      const parts = await apart()
      const { a, b, act, meet, expectCells, shared } = parts
      await act(Promise.all([a.drawBlock(0, 0), a.drawBlock(20, 0)]))
      await act(b.drawBlock(0, 20))
      await meet()
      const area = (x: number, y: number) => ({ x, y, width: 2, height: 2 })
      expect(b.notices).toMatchObject([
        { from: [a.room.player], arrived: 2, areas: [area(0, 0), area(20, 0)], isWhole: true },
      ])
      expect(a.notices).toMatchObject([
        {
          from: [b.room.player],
          arrived: 1,
          areas: [area(0, 20), area(0, 0), area(20, 0)],
          setAside: { acts: 2 },
        },
      ])
      await act(parts[taker].board.past.revertAll(parts[taker].notices[0].acts))
      await expectCells(shared, blockAt(0, 20, colourOf(b)))
    }
  })

  test('after a merge, A undoes and redoes one stroke at a time', async () => {
    const { a, b, act, meet, expectCells, shared } = await apart()
    await act(Promise.all([a.drawBlock(0, 0), a.drawBlock(20, 0)]))
    await act(b.drawBlock(0, 20))
    await meet()
    const rest = [...shared, ...blockAt(0, 20, colourOf(b)), ...blockAt(0, 0, colourOf(a))]
    await act(a.board.undo())
    await expectCells(rest)
    await act(a.board.redo())
    await expectCells(rest, blockAt(20, 0, colourOf(a)))
  })

  test('after a merge, A takes back a move alone, and redoes what A had undone', async () => {
    const { a, b, act, meet, expectCells } = await apart(({ a }) => a.drawBlock(40, 0))
    await act(a.drawBlock(0, 0))
    await act(a.board.moveRegion({ x: 40, y: 0, width: 2, height: 2 }, { x: 60, y: 0 }))
    await act(Promise.all([a.drawBlock(80, 0), a.board.undo(), b.drawBlock(0, 20)]))
    await meet()
    const rest = [...blockAt(0, 20, colourOf(b)), ...blockAt(0, 0, colourOf(a))]
    await act(a.board.redo())
    await expectCells(rest, blockAt(60, 0, colourOf(a)), blockAt(80, 0, colourOf(a)))
    await act(Promise.all([a.board.undo(), a.board.undo()]))
    await expectCells(rest, blockAt(40, 0, colourOf(a)))
  })

  test('a glider that A moved, and that has since flown on for B, is not doubled in silence', async () => {
    const { a, b, act, meet } = await apart(({ b }) => b.board.paste(GLIDER, 0, 0))
    await act(
      Promise.all([a.board.moveRegion({ x: 0, y: 0, width: 3, height: 3 }, { x: -40, y: 0 }), b.board.step(100)]),
    )
    await meet()
    expect(a.notices).toMatchObject([{ isWhole: false }])
    expect(await otherBoard(b)).toMatchObject({ population: 5, bounds: { x: -40 } })
  })

  test.each([
    ['B has reloaded', async ({ simulation, b }) => (b.crash(), b.open(), simulation.pass(4000))],
    ['A has locked and unlocked the board', async ({ a }) => [true, false].map((on) => a.room.lockBoard('main', on))],
  ])("B's board runs on though %s", async (_, meanwhile) => {
    const parts = await apart()
    const { a, b, act, meet } = parts
    await meanwhile(parts)
    for (let i = 0; i < 12; i++) await a.drawBlock(5 * i, 0)
    await act(Promise.all([b.board.setSpeed(60), b.board.play()]))
    const rewinds = watchForRewinds([b])
    await meet()
    expect([rewinds, await a.summary()]).toMatchObject([[], { running: true, population: 13 * 4 }])
  })

  test('a long time on a playing board counts as long, whatever its speed at the end', async () => {
    const { simulation, a, b, act, meet } = await apart()
    await act(Promise.all([a.board.setSpeed(5), a.board.play(), a.board.paste(GUN, 0, 0), b.drawBlock(-20, 40)]))
    await simulation.pass(20_000)
    await act(a.board.setSpeed(60))
    await meet()
    expect((await b.summary()).population).toBeGreaterThan(8 + 36 + 3 * 5)
  })

  test('where B has only waited, the board goes on as A left it, and B is told', async () => {
    const { a, b, act, meet } = await apart()
    await act(Promise.all([a.board.load(GLIDER), a.board.step(40)]))
    const { hash } = await a.summary()
    await meet()
    expect(await b.summary()).toMatchObject({ hash })
    expect(b.notices).toMatchObject([
      { kind: 'lost', how: 'load' },
      { kind: 'merged', arrived: 1 },
    ])
  })

  test("in a model with chance, A's strokes land one by one, but for an erase of what A had not seen", async () => {
    const { a, b, act, meet } = await apart(({ b }) =>
      Promise.all([b.board.load(example('fire/spark')), b.board.clear()]),
    )
    await act(Promise.all([a.drawBlock(2, 2), a.board.draw(pack([8, 8, 9, 0]))]))
    await act(b.drawBlock(10, 8))
    await meet()
    expect(await b.summary()).toMatchObject({ counts: { tree: 8 } })
  })
})

test.each([0, 1])(
  'two people keep their work against a headless peer that ran alone for 5 minutes (device %i)',
  async (index) => {
    const simulation = await Simulation.gather(3)
    const headless = simulation.devices[index]
    const people = simulation.devices.filter((device) => device !== headless)
    headless.room['session'].standing = 'headless'
    await simulation.finish(people[0].board.paste(GLIDER, -500, -500))
    await startRunning(simulation, 5)
    simulation.isolate(headless)
    await simulation.pass(4000)
    for (let i = 0; i < 10; i++) {
      const { board } = people[i % 2]
      await simulation.finish(Promise.all([board.step(), board.paste(GLIDER, 20 * i, 0)]))
      await simulation.pass(30_000)
    }
    const { hash, population } = await people[0].summary()
    expect(population).toBe(55)
    const rewinds = watchForRewinds(people)
    simulation.mend()
    await simulation.pass(10_000)
    expect(await expectAgreement(simulation)).toMatchObject({ hash })
    expect(rewinds).toEqual([])
  },
)

test('a heavier version that returns leaves a group as it is, and a newcomer agrees', async () => {
  const simulation = await Simulation.gather(4)
  const [away, ...group] = simulation.devices
  await startRunning(simulation)
  simulation.isolate(away)
  await simulation.finish(away.board.pause())
  for (let i = 0; i < 30; i++) await away.drawBlock(5 * i, 0)
  await simulation.pass(4000)
  const rewinds = watchForRewinds(group)
  simulation.mend()
  await simulation.pass(6000)
  expect([rewinds, away.board.state.playing]).toEqual([[], true])

  const { hash, population } = await expectAgreement(simulation)
  const file = readRoomFile(await simulation.finish(away.room.toFile()))
  const [newcomer] = (await Simulation.gather(1, 99)).devices
  newcomer.room.merge(file)
  expect([population, (await newcomer.summary()).hash]).toEqual([120, hash])
})

test('somebody who opens an old copy first does not displace the work that they have missed', async () => {
  const { simulation, a, b, act } = await pair()
  await act(Promise.all([b.board.paste(GLIDER, 0, 0), b.board.play()]))
  a.crash()
  await act(Promise.all([b.board.setParameters({ rule: 'B36/S23' }), b.drawBlock(-9, 0), b.drawBlock(-19, 0)]))
  b.crash()
  a.open()
  await simulation.pass(8000)
  b.open()
  await simulation.pass(4000)
  expect(await expectAgreement(simulation)).toMatchObject({ rule: 'B36/S23', population: 13 })
  expect(a.room.boards).toHaveLength(1)
})

test('a stroke made in a short gap of a playing board lands as it was drawn, however busy the board', async () => {
  const simulation = await Simulation.gather(3)
  const [, b] = simulation.devices
  await b.board.fill({ x: 0, y: 0, width: 30, height: 30 }, 40)
  await startRunning(simulation)
  simulation.isolate(b)
  await simulation.pass(2500)
  await b.drawBlock(15, 15)
  await simulation.pass(1000)
  simulation.mend()
  await expectAgreement(simulation)
  expect((await simulation.finish(b.board.history()))[0]).toMatchObject({ kind: 'draw', player: b.room.player })
  expect(b.room.boards).toHaveLength(1)
})

test('a stroke on an old copy of a board that has since been locked becomes a board', async () => {
  const { simulation, a, b, act } = await pair()
  a.crash()
  await act(Promise.resolve(b.room.lockBoard('main')))
  await a.open().drawBlock(0, 0)
  await simulation.pass(4000)
  expect([await b.summary(), await b.summary(b.room.boards[1])]).toMatchObject([{ population: 0 }, { population: 4 }])
})

test('two who are each at work alone, and only ever swap files, come to one board', async () => {
  const { simulation, a, b, act } = await pair()
  simulation.isolate(a)
  for (const device of [a, b]) {
    device.crash()
    device.open()
  }
  await simulation.pass(4000)
  await act(Promise.all([a.drawBlock(0, 0), a.board.step(3), b.drawBlock(9, 0)]))
  for (const [from, to] of [
    [a, b],
    [b, a],
  ])
    await act(from.room.toFile().then((file) => to.room.merge(readRoomFile(file))))
  expect(await a.summary()).toMatchObject({ population: 8, hash: (await b.summary()).hash })
})

test('work that has passed through two merges is in the history', async () => {
  const simulation = await Simulation.gather(3)
  const [a, b, c] = simulation.devices
  await simulation.pass(500)
  for (const { room } of [a, b]) room.setOnline(false)
  await Promise.all([a.drawBlock(0, 0), b.drawBlock(9, 0), b.drawBlock(9, 9), c.drawBlock(20, 0)])
  await simulation.pass(1000)
  b.room.merge(readRoomFile(await simulation.finish(a.room.toFile())))
  await simulation.pass(1000)
  b.room.setOnline(true)
  await simulation.pass(4000)
  const history = await simulation.finish(c.board.history())
  expect(history.filter(({ kind }) => kind === 'draw').map(({ player }) => player)).toEqual([
    'player0',
    'player1',
    'player1',
    'player2',
  ])
})

test.each([
  { way: 'in a first sync', isFirstSync: true, isHeard: false },
  { way: 'from an author who is still silent', isFirstSync: false, isHeard: false },
  { way: 'from an author who has just been heard again', isFirstSync: false, isHeard: true },
])(
  'a drawing made just after a cut merges as it ran, though it comes before its placement, $way',
  async ({ isFirstSync, isHeard }) => {
    const simulation = await Simulation.gather(5, 1)
    await simulation.finish(simulation.devices[0].drawBlock(100, 0))
    await simulation.pass(3000)
    const leader = simulation.devices.find(leads)
    const [author, other] = simulation.devices.filter((device) => device !== leader)
    simulation.isolate(author, other)
    await simulation.finish(author.board.paste(GLIDER, 0, 0))
    const early = Y.encodeStateAsUpdate(author.doc)
    await simulation.pass(6000)
    await simulation.finish(author.board.step(8))
    await simulation.pass(3000)
    const lastSeen = await author.cells()
    const { spoil } = simulation.wires
    simulation.wires.spoil = (lane, bytes) => (lane === 'document' && bytes[1] > 0 ? withoutNews(bytes) : bytes)
    simulation.mend()
    if (isHeard) await simulation.until(() => leader.room.status().sessions === 5)
    Y.applyUpdate(leader.doc, early, new Delivery(author.session, isFirstSync))
    await simulation.pass(100)
    simulation.wires.spoil = spoil
    await expectAgreement(simulation)
    expect([await leader.cells(), leader.room.boards.length]).toEqual([lastSeen, 1])
  },
)

test('a drawing made just after a return lands as soon as its author is in step', async () => {
  const simulation = await Simulation.gather(3, 1)
  await simulation.finish(simulation.devices[0].drawBlock(100, 0))
  await simulation.pass(3000)
  const leader = simulation.devices.find(leads)
  const author = simulation.devices.find((device) => device !== leader)
  simulation.isolate(author)
  await simulation.finish(leader.drawBlock(200, 0))
  await simulation.pass(6000)
  simulation.mend()
  await simulation.until(() => author.board.leader === leader.session && leader.room.status().sessions === 3)
  await simulation.finish(author.drawBlock(0, 0))
  await simulation.until(() => author.board.pending === 0, 1500)
  expect(await expectAgreement(simulation)).toMatchObject({ population: 12 })
})
