// The engine as another thread serves it, before any model or reader has been loaded.
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js'
import { MessageChannel } from 'node:worker_threads'
import { expect, onTestFinished, test, vi } from 'vitest'
import { example } from '../support/scenarios'
import { pack } from '../support/worlds'

async function startEngine() {
  vi.resetModules()
  const [{ serveEngine }, { engineAt }, { FIRST_SETUP, MODELS, setupFor }, { CODE }] = await Promise.all([
    import('../../src/worker/serve-engine'),
    import('../../src/worker/remote-engine'),
    import('../../src/models'),
    import('../../src/models/makers'),
  ])
  const { port1, port2 } = new MessageChannel()
  onTestFinished(() => port1.close())
  serveEngine(nodeEndpoint(port1))
  const engine = engineAt(nodeEndpoint(port2))
  const [life, forest] = [engine.open(), engine.open()]
  const blinker = { kind: 'draw', model: 'life', cells: pack([0, 0, 3]), colour: 0 }
  await life.run({ start: { empty: FIRST_SETUP }, legs: [{ steps: 0, change: blinker }] })
  const fire = MODELS.find(({ name }) => name === 'fire')
  return {
    engine,
    life,
    forest,
    CODE,
    startFire: () =>
      forest.run({
        start: { empty: setupFor(fire, {}, { x: 0, y: 0, width: 4, height: 4, edges: 'finite' }) },
        legs: [],
      }),
  }
}

test("a world's calls keep their order while one of them waits for code", async () => {
  const { life, forest, startFire } = await startEngine()
  const [written, , later, , , summary] = await Promise.all([
    life.write('json', {}),
    life.run({ legs: [{ steps: 1 }] }),
    life.write('json', {}),
    life.free(),
    startFire(),
    forest.summary(),
  ])
  expect([written, later].map((text) => JSON.parse(text).generation)).toEqual([0, 1])
  expect(summary.model).toBe('fire')
})

test('a model that is slow to come, or fails to, holds up nothing else, and is tried again', async () => {
  const { engine, life, forest, CODE, startFire } = await startEngine()
  let fail
  const code = vi.spyOn(CODE, './fire/world.ts').mockReturnValue(new Promise((_, reject) => (fail = reject)))
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const failing = expect(startFire()).rejects.toMatchObject({ code: 'notLoaded' })
  expect(await life.summary()).toMatchObject({ population: 3 })
  expect((await engine.read('#O Ann <ann@example.org>\no!')).notes.author).toContain('Ann')
  fail(new Error('no network'))
  await failing
  expect(warn).toHaveBeenCalledWith(new Error('no network'))

  code.mockRestore()
  await startFire()
  expect(await forest.summary()).toMatchObject({ model: 'fire' })
})

test('it is idle only once every call has its answer', async () => {
  const { engine, life, startFire } = await startEngine()
  const answered = []
  for (const call of [engine.read(example('fire/spark')), life.write('rle', {}), startFire()])
    void call.then(() => answered.push(call))
  await engine.untilIdle()
  expect(answered).toHaveLength(3)
})

test('a preview of a vast board is reduced', async () => {
  const { engine } = await startEngine()
  const { picture } = await engine.preview('2o$2o1000000$1000000b2o$1000000b2o!')
  expect(picture.looks.length).toBeLessThanOrEqual(1024 ** 2)
  expect(picture.looks.filter(Boolean).length).toBeGreaterThanOrEqual(2)
})
