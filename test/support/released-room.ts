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
