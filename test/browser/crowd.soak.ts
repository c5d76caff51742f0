import { expect, test, untilAgreed } from './fixtures'

const DRAW_FOR_MS = 60_000
const STROKE_EVERY_MS = 1000

async function crowd(size: number, newPlayer) {
  const players = []
  while (players.length < size) players.push(await (await newPlayer({ viewport: { width: 480, height: 360 } })).visit())
  const code = await players[0].page.evaluate(async () => (await window.lifemesh.open()).code)
  const seconds = (since: number) => ((performance.now() - since) / 1000).toFixed(1)

  const joinedAt = performance.now()
  await Promise.all(
    players.map(({ page }) => page.evaluate(async (code) => void (await window.lifemesh.open(code)), code)),
  )
  // Each must know every player. On an overloaded machine, hardly a moment has every heartbeat on time.
  const knowsAll = (size) => window.lifemesh.room.session.document.players.size === size
  await Promise.all(
    players.map(({ page }) => page.waitForFunction(knowsAll, size, { timeout: 240_000, polling: 1000 })),
  )
  const toJoin = seconds(joinedAt)
  await players[0].board('play')

  // Blocks on a lattice never change, so the population shows that each landed, and landed where it was drawn.
  const drawBlocks = async ({ row, forMs, everyMs }) => {
    const { room } = window.lifemesh
    const leaders = new Set()
    room.subscribe(() => leaders.add(room.board.leader))
    let drawn = 0
    for (const end = performance.now() + forMs; performance.now() < end; drawn++) {
      await Promise.all([
        room.board.paste('2o$2o!', drawn * 5, row * 5),
        new Promise((resolve) => setTimeout(resolve, everyMs)),
      ])
    }
    return { drawn, leaders: leaders.size }
  }
  const results = await Promise.all(
    players.map(({ page }, row) => page.evaluate(drawBlocks, { row, forMs: DRAW_FOR_MS, everyMs: STROKE_EVERY_MS })),
  )
  const drawn = results.reduce((sum, result) => sum + result.drawn, 0)

  const stoppedAt = performance.now()
  await players[0].board('pause')
  expect(await untilAgreed(players, 240_000)).toMatchObject({ population: drawn * 4 })
  const toAgree = seconds(stoppedAt)
  expect(new Set(await Promise.all(players.map((player) => player.colour()))).size).toBe(size)
  const leaders = Math.max(...results.map((result) => result.leaders))
  console.log(
    `${size} peers: met in ${toJoin} s, drew ${drawn} blocks under at most ${leaders} leaders, agreed ${toAgree} s later`,
  )
}

for (let attempt = 1; attempt <= 10; attempt++) {
  test(`16 peers join at once, draw for a minute and agree (try ${attempt})`, ({ newPlayer }) => crowd(16, newPlayer))
}

test('a class of 26 joins at once, draws for a minute and agrees', ({ newPlayer }) => crowd(26, newPlayer))
