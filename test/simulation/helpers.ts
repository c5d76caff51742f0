import { expect } from 'vitest'
import type { Device } from './device'
import { replayFromNothing } from './oracle'
import type { Simulation } from './simulation'

export const R_PENTOMINO = 'b2o$2o$bo!'

export const colourOf = (device: Device) => device.room.status().colour

export const leads = (device: Device) => device.board.leader === device.session

/** Pauses, and expects one leader and the hash of a replay from nothing on every device that is up. */
export async function expectAgreement(simulation: Simulation) {
  const devices = simulation.devices.filter(({ isUp }) => isUp)
  await simulation.pass(3000)
  await simulation.finish(devices[0].board.pause())
  await simulation.pass(2000)
  const hash = replayFromNothing(devices[0].doc, devices[0].board.position).hash()
  for (const device of devices) expect(await device.summary()).toMatchObject({ hash, running: false, pending: 0 })
  expect(devices.filter(leads)).toHaveLength(1)
  return devices[0].summary()
}

/** Gives a list that gains an entry whenever one of these devices shows an earlier tick than before. */
export function watchForRewinds(devices: Device[]) {
  const rewinds = []
  for (const { room, board, index } of devices) {
    let shown = 0
    room.subscribe(() => {
      const tick = board.shown?.tick ?? 0
      if (tick < shown) rewinds.push({ device: index, from: shown, to: tick })
      shown = tick
    })
  }
  return rewinds
}

/** Sets the board running, and waits until it has for a while. */
export async function startRunning(simulation: Simulation, speed: number | 'max' = 20) {
  const { board } = simulation.devices[0]
  await simulation.finish(Promise.all([board.setSpeed(speed), board.play()]))
  await simulation.pass(5000)
}

/** A sync message of the same kind, whose update is empty. */
export const withoutNews = (message: Uint8Array) => Uint8Array.of(...message.subarray(0, 2), 2, 0, 0)
