import { readFileSync } from 'node:fs'

const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url))

/**
 * A room written by the first release, with every kind of edit, a split and a side board, and what its boards showed.
 * It must open whole in every later release, so these files never change. A new format gets new ones beside them.
 */
export const RELEASED_ROOM = {
  file: new Uint8Array(fixture('room-1.lifemesh')),
  boards: JSON.parse(fixture('room-1.json').toString()),
}

/** A room in version 2 of the records: a board for each new kind of change, with notes, ground, names and a lock. */
export const ROOM_OF_MODELS = {
  file: new Uint8Array(fixture('room-2.lifemesh')),
  boards: JSON.parse(fixture('room-2.json').toString()),
}

/** A room in version 3: paste modes, regions that were emptied and moved, and an undo, in five models. */
export const EDITED_ROOM = {
  file: new Uint8Array(fixture('room-3.lifemesh')),
  boards: JSON.parse(fixture('room-3.json').toString()),
}

/** For each model's revision: a scenario, the same as it was saved at generation 10, and their hash at generation 40. */
export const RELEASED_MODELS = JSON.parse(fixture('models.json').toString())
