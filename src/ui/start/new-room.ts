import type { Lifemesh } from '../../app/lifemesh'
import { modelOf } from '../../models'
import { NO_NOTES, type Pattern } from '../../world/pattern'
import { preferences } from '../preferences.svelte'

/** A pattern from the gallery, at the speed that it asks for, or else the preferred one, or else its model's. */
export function atItsSpeed(pattern: Pattern): Pattern {
  const { notes = NO_NOTES, setup } = pattern
  return { ...pattern, notes: { ...notes, speed: notes.speed ?? preferences.current.speed ?? modelOf(setup).speed } }
}

export async function newRoom(lifemesh: Lifemesh): Promise<void> {
  const { board } = await lifemesh.open()
  const { speed } = preferences.current
  if (speed) await board.setSpeed(speed)
}
