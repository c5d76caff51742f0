import assert from 'node:assert/strict'
import * as Y from 'yjs'
import { readPattern } from '../../src/formats'
import { Carry } from '../../src/room/board/carry'
import { Draft } from '../../src/room/studies/draft'
import { Experiment } from '../../src/room/studies/experiment'
import { fits } from '../../src/timeline/change'
import { forEachRun } from '../../src/world/cells'
import { Problem } from '../../src/world/problem'
import { TURNS } from '../../src/world/turn'
import { FIRE_TEXT } from '../support/model-texts'
import { gridTag, randomTag, scenario } from '../support/scenarios'
import { pack } from '../support/worlds'
import type { Device } from './device'
import { checkRulings, pardonEveryone, rulingsIn } from './hosted-storm'
import { pathTo, positionBefore, replayFromNothing } from './oracle'
import { checkLateActs, undoInAnyOrder, workApart, type Births } from './outcomes'
import { Simulation } from './simulation'

const isSweeping = ({ kind, paste }) =>
  ['wipe', 'move', 'clear', 'load', 'fill', 'restore', 'resize', 'vast', 'turn', 'match'].includes(kind) ||
  ['copy', 'and'].includes(paste?.mode)
function onlyAdds({ kind, model, paste, cells }) {
  let erases = kind !== 'draw' || model !== 'life' || !!paste
  if (!erases) forEachRun(cells, (_x, _y, _length, state) => (erases ||= !state))
  return !erases
}
const WORK = ['move', 'draw', 'load', 'fill']
const EXPECTED_REFUSALS = [
  'tooLongAgo',
  'boardLocked',
  'stillLanding',
  'noEarlierGeneration',
  'boardClosed',
  'tooManyBoards',
  'roomCrowded',
  'notAllowed',
  'unknownPlayer',
  // The board may have another model or grid by the time that an edit is made.
  'otherModel',
  'outsideGrid',
  'unknownParameter',
  'noLayers',
  'badChoice',
  'cannotBeVast',
  'needsGrid',
  'pauseFirst',
  'cannotGoBack',
  'needsRule',
  'tooFewStates',
  'badRule',
  'unknownAct',
  'foul',
]
/** Of each model in the storm, a parameter and values for it. Wa-Tor, ants and SugarScape have agents as well as chance. */
export const SETTINGS = {
  life: ['rule', 'B3/S23', 'B36/S23', 'B3/S238'],
  fire: ['probCatch', 0.3, 1],
  wator: ['fishBreed', 2, 5],
  ants: ['ants', 5, 20],
  sugarscape: ['growBackRate', 1, 2],
  rivals: ['sides', 2, 3],
  custom: ['rule', FIRE_TEXT, `${FIRE_TEXT}\ntree swaps with south if chance(0.2)`],
}
const HEAL_WITHIN_MS = 60_000

/** Random edits and faults, whose rates also come from the seed. Then all is mended, and the promises must hold. */
export async function runStorm(seed: number) {
  try {
    const storm = new Storm(seed)
    await storm.rage()
    await storm.heal()
    const seen = await storm.checkPromises()
    await (storm.random.chance(0.5) ? workApart : undoInAnyOrder)(storm)
    storm.checkNothingWentWrong()
    return seen
  } catch (error) {
    error.message = `Seed ${seed} failed (again: LIFEMESH_SEED=${seed} npx vitest run storm): ${error.message}`
    throw error
  }
}

class Storm extends Simulation {
  private readonly births: Births = new Map()
  /** Of each Yjs client that has crashed, how much of its work was on its disk. */
  private readonly savedAtCrash = new Map<number, number>()
  private readonly surprises: unknown[] = []
  private readonly size: number
  private readonly isHosted: boolean

  constructor(seed: number) {
    super(seed, { isHosted: seed % 3 === 0 })
    this.isHosted = !this.code
    // The cost grows with the square of the size, and most faults need only a few peers.
    this.size = seed % 1000 === 100 ? 32 : seed % 10 === 0 ? 5 + this.random.below(4) : this.pick([2, 3, 3, 4])
    this.wires.latencyMs = this.pick([5, 30, 30, 150, 400])
    this.diskMs = this.pick([5, 50, 500])
  }

  async rage() {
    for (let i = 0; i < this.size; i++) {
      this.open(Object.assign(this.addDevice(), { msPerStep: this.pick([1, 1, 3, 10]) }), i === 0)
    }
    const weighted = (actions: Record<string, (device: Device) => unknown>) =>
      Object.values(actions).flatMap((action) => Array(this.pick([0, 1, 1, 2, 5])).fill(action))
    const edits = [
      this.edits.draw,
      this.edits.draw,
      ...weighted(this.edits),
      ...(this.isHosted ? weighted(rulingsIn(this)) : []),
    ]
    const faults = [this.faults.recover, this.faults.mend, ...weighted(this.faults)]
    const faultShare = this.pick([0.1, 0.3, 0.5])

    for (let i = 0, actions = 30 + this.random.below(40); i < actions; i++) {
      await this.pass(this.random.below(this.pick([10, 200, 200, 600, 1800])))
      const device = this.pick(this.devices)
      if (this.random.chance(faultShare)) this.pick(faults)(device)
      else if (device.isUp) this.tolerate(async () => this.pick(edits)(device))
    }
  }

  private readonly edits = {
    draw: (device) => device.drawBlock(this.random.below(40), this.random.below(40)),
    erase: ({ board }) => board.draw(pack([this.random.below(20), this.random.below(40), 24, 0])),
    paste: ({ board }) => board.paste('bo$2bo$3o!', this.random.below(40), this.random.below(40)),
    clear: ({ board }) => board.clear(),
    load: ({ board }) => board.load(this.pick(['3o$bo!', 'x = 3, y = 3, rule = B36/S23\n3o$obo$obo!'])),
    fill: ({ board }) => board.fill({ x: this.random.below(40), y: 0, width: 6, height: 6 }, 40),
    wipe: ({ board }) => board.clearRegion(this.region(), { outside: this.random.chance(0.3) }),
    move: ({ board }) => board.moveRegion(this.region(), this.region(), this.pick([undefined, 'rotateLeft'])),
    carry: async ({ board }) => {
      const [carry, region] = [new Carry(), this.region()]
      for (const x of [0, 3]) await board.moveRegion({ ...region, x }, { ...region, x: x + 3 }, undefined, carry)
    },
    pasteInMode: ({ board }) =>
      board.paste('3o$obo!', this.random.below(40), this.random.below(40), this.pick(['xor', 'copy', 'and'])),
    loadModel: ({ board }) =>
      board.load(scenario(this.pick(Object.keys(SETTINGS).slice(1)), gridTag(44, 44) + randomTag({ 1: '9%' }))),
    ground: ({ board }) => board.draw(pack([this.random.below(30), 5, 6]), 'sugar'),
    resize: ({ board }) =>
      board.setGrid(this.pick([undefined, { x: 0, y: 0, width: this.pick([30, 44]), height: 44, edges: 'toroidal' }])),
    vast: ({ board }) => board.makeVast(),
    turn: ({ board }) => board.turn(this.pick(TURNS)),
    describe: ({ board }) => board.describe({ title: `${this.random.below(9)}` }),
    label: ({ board }) => {
      const { id } = this.pick(board.labels()) ?? {}
      return id && this.random.chance(0.4) ? board.removeLabel(id) : board.addLabel({ ...this.region(), text: 'Here' })
    },
    advance: ({ board }) => board.advance(this.region(), this.pick([1, 5, -1]), { outside: this.random.chance(0.2) }),
    match: async ({ room }) => {
      if (this.random.chance(0.3)) await room.startMatch({ bots: this.random.below(3), seconds: this.pick([1, 3, 6]) })
    },
    seat: ({ board }) =>
      this.pick([
        () => board.joinMatch(this.pick([undefined, 'red'])),
        () => board.addBot('weak'),
        () => board.rematch(),
      ])(),
    undo: ({ board }) => board.undo(),
    redo: ({ board }) => board.redo(),
    revert: async ({ board }) => {
      const act = this.pick((await board.history()).slice(0, 8))
      if (act) await board.revert(act.id)
    },
    answer: ({ room, notices }) => {
      const { board, act, acts } = notices.findLast(({ kind }) => kind === 'lost' || kind === 'merged') ?? {}
      const { past } = room.boards.find(({ id }) => id === board) ?? {}
      return act ? past?.putBackWhatWasLostTo(act) : past?.revertAll(acts)
    },
    set: ({ board }) => {
      const [name, ...values] = SETTINGS[board.state.setup.model]
      return board.setParameters({ [name]: this.pick(values) })
    },
    play: ({ board }) => board.play(),
    pause: ({ board }) => board.pause(),
    speed: ({ board }) => board.setSpeed(this.pick([0.1, 1, 5, 20, 20, 'max'])),
    step: ({ board }) => board.step(this.pick([1, 1, 10, 300])),
    back: ({ board }) => board.step(this.pick([-1, -20])),
    type: ({ room }) => {
      const draft = new Draft(room.studies, 'main', FIRE_TEXT)
      draft.text.insert(this.random.below(draft.text.length), '#')
      draft.send()
    },
    experiment: async ({ room }) => {
      const plan = {
        start: readPattern('3o!'),
        axes: [{ name: 'rule', values: ['B3/S23', 'B2/S'] }],
        runs: 1,
        seed: 1,
        generations: 1,
      }
      const { id } = Experiment.add(room.studies, plan)
      room.studies.add('results', { experiment: id, rows: [[1, 1, 2, 4]] })
    },
    recolour: ({ room }) => room.setColour(this.pick(['#ff0000', '#00ff00', '#123456'])),
    focus: ({ room }) => room.focus(this.pick(room.boards).id),
    reopen: ({ room }) =>
      room
        .setAsideTimelines()
        .slice(0, 1)
        .map(({ position }) => this.tolerate(() => room.openTimeline(position))),
    lock: ({ room, board }) => room.lockBoard(board.id, this.random.chance(0.4)),
    rename: ({ room, board }) => room.renameBoard(board.id, `${this.random.below(9)}`),
    close: ({ room, board }) => room.closeBoard(board.id),
  }

  private region() {
    return { x: this.random.below(30), y: this.random.below(30), width: 12, height: 9 }
  }

  private readonly faults = {
    mend: () => this.mend(),
    recover: (device) => this.recover(device),
    split: () => this.isolate(...this.devices.filter(() => this.random.chance(0.5))),
    isolate: (device) => this.isolate(device),
    oneWay: (device) => this.cut(device, this.pick(this.devices)),
    partial: (device) => {
      const other = this.pick(this.devices)
      this.cut(device, other)
      this.cut(other, device)
    },
    routes: (device) => this.wires.stir(device.index),
    crash: (device) => device.room && device.crash(),
    crashLeader: () => this.devices.find((device) => device.isUp && device.board.leader === device.session)?.crash(),
    reload: (device) => {
      if (!device.isUp) return
      device.room.suspend()
      device.crash()
      this.open(device)
    },
    sleep: (device) => device.thread.sleep(),
    offline: (device) => device.isUp && device.room.setOnline(false),
    hide: (device) => device.isUp && device.room.setVisible(this.random.chance(0.3)),
  }

  async heal() {
    this.mend()
    for (const device of this.devices) this.recover(device)
    const boards = () => this.devices.flatMap(({ room }) => room.boards)
    const isCalm = () =>
      // Asking keeps a board computed, so all are asked each time.
      boards().filter((board) => board.pending > 0).length === 0 &&
      boards().every((board) => !board.running && board.unwritten === 0 && board.shown?.tick === board.position.tick) &&
      this.devices.every(({ room }) => room.connection() === 'connected' && room.saveState() === 'saved')
    // One person pauses whatever runs, as often as a merge starts it again. The rest must happen by itself.
    const end = this.time.now + HEAL_WITHIN_MS
    for (let last, calmMs = 0; calmMs < 4000;) {
      assert(this.time.now < end, 'the room did not come to rest')
      if (this.isHosted) pardonEveryone(this)
      // A founder who crashed before saving anything has left the room without a host.
      const hasHost = this.isHosted && this.devices[0].room.role === 'host'
      for (const { room, index } of this.devices) {
        const mayPause = ({ id }) => (hasHost ? undefined : room.labelOf(id).lock?.isMine) ?? index === 0
        for (const board of room.boards) if (board.running && mayPause(board)) this.tolerate(() => board.pause())
      }
      await this.pass(500)
      const state = this.devices.map(({ doc, stepsTaken }) => [Y.encodeStateVector(doc), stepsTaken]).join()
      calmMs = state === last && isCalm() ? calmMs + 500 : 0
      last = state
    }
  }

  checkNothingWentWrong() {
    const errors = this.devices.flatMap(({ notices }) => notices).flatMap((notice) => notice.error ?? [])
    assert.deepEqual([...this.surprises, ...errors], [], 'something threw')
    assert.deepEqual(this.disagreements, [], 'two worlds at one position differed')
  }

  async checkPromises() {
    const [{ doc, room }] = this.devices
    this.checkNothingWentWrong()
    for (const device of this.devices) {
      assert.deepEqual(Y.encodeStateVector(device.doc), Y.encodeStateVector(doc), 'the documents differ')
      // A tab may have sent an update, and crashed with the one before it neither sent nor saved.
      for (const [writer, clock] of device.doc.store.pendingStructs?.missing ?? [])
        assert(clock >= this.savedAtCrash.get(writer), 'a document has updates pending')
      assert.equal(device.room.status().sessions, this.size, 'somebody is missing')
    }
    const studiesOf = ({ room: { studies } }: Device) => [
      new Draft(studies, 'main', FIRE_TEXT).text.toString(),
      [...studies.all('experiments').keys()].sort().map((id) => new Experiment(studies, id).csv()),
    ]
    for (const device of this.devices)
      assert.deepEqual(studiesOf(device), studiesOf(this.devices[0]), 'the studies differ')
    assert.equal(new Set(room.attendees().map(({ name }) => name)).size, this.size, 'two players share a name')

    const refused = this.isHosted ? checkRulings(this) : []
    const seen = {
      refused: refused.length,
      skipped: 0,
      offlineSweeps: 0,
      lateActs: 0,
      boards: room.boards.length,
      applied: new Set<string>(),
    }
    for (const [i, { id, position }] of room.boards.entries()) {
      const summaries = await this.finish(Promise.all(this.devices.map(({ room }) => room.boards[i].summary())))
      assert.equal(summaries.filter(({ leading }) => leading).length, 1, 'there is not exactly one leader')
      const hash = replayFromNothing(doc, position).hash()
      for (const summary of summaries) assert.equal(summary.hash, hash, 'a world differs from a replay from nothing')

      const path = pathTo(doc, position)
      const edits = [...doc.getMap('edits')]
        .filter(([edit, { board }]) => board === id && !refused.includes(edit))
        .map(([edit]) => edit)
      assert.deepEqual(path.map(({ edit }) => edit).sort(), edits.sort(), 'an edit is not placed exactly once')
      const merged = new Set(path.flatMap(({ merges }) => merges?.acts ?? []))
      const isGuarded =
        path.some(({ change }) => change.lock) ||
        !!room.labelOf(id).owner ||
        [...doc.getMap('labels').keys()].some((key) => key.startsWith(`${id}/`) && !key.includes('/name'))
      path.forEach(({ edit, change, applied, merges }, placed) => {
        if (applied || merges || merged.has(edit) || isGuarded || !onlyAdds(change)) return
        const { setup } = replayFromNothing(doc, positionBefore(path, placed), { takesSteps: false })
        assert(!fits(change, setup), 'a drawing that fits was neither applied nor merged')
      })
      seen.lateActs += checkLateActs(doc, path, this.births)

      path.forEach(({ edit, applied, player, change, merges }, at) => {
        const birth = this.births.get(edit)
        const held = birth.wasOffline && isSweeping(change) ? birth.held : undefined
        seen.skipped += Number(!applied && isSweeping(change))
        const names = [change.kind, change.paste?.mode, change.setup?.model, merges && 'merge']
        for (const name of applied ? names : []) seen.applied.add(name)
        seen.offlineSweeps += Number(held !== undefined)
        if (!applied || !held) return
        const isUnseenWork = (other) =>
          other.applied && other.player !== player && WORK.includes(other.change.kind) && !held.has(other.edit)
        assert(
          !path.slice(0, at).some(isUnseenWork),
          `the offline ${change.kind} ${edit} wiped work that its author had not seen`,
        )
      })
    }
    return seen
  }

  private open(device: Device, isNew = false) {
    const crashed = device.doc?.clientID
    const { doc, mesh } = device.open({ isNew })
    if (crashed !== undefined) this.savedAtCrash.set(crashed, Y.getState(doc.store, crashed))
    const edits = doc.getMap('edits')
    edits.observe(({ keysChanged, transaction }) => {
      if (!transaction.local) return
      const birth = { held: new Set(edits.keys()), wasOffline: mesh.links().length === 0 }
      for (const id of keysChanged) this.births.set(id, birth)
    })
  }

  private recover(device: Device) {
    if (!device.room) this.open(device)
    device.thread.wake({ clockStoodStill: this.random.chance(0.3) })
    device.room.setOnline(true)
  }

  private tolerate(action: () => Promise<unknown>) {
    action().catch(
      (error) => (error instanceof Problem && EXPECTED_REFUSALS.includes(error.code)) || this.surprises.push(error),
    )
  }

  private pick<T>(options: T[]) {
    return options[this.random.below(options.length)]
  }
}
