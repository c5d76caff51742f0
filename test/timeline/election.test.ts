import { expect, test } from 'vitest'
import { elect } from '../../src/timeline/election'

test.each([
  ['nobody, of no candidates', 'a', {}, undefined],
  ["the head's leader, however it ranks", 'c', { a: 'headless', b: 'visible', c: 'hidden' }, 'c'],
  ['a headless session before a visible one', 'gone', { a: 'visible', b: 'headless' }, 'b'],
  ['a visible session before a hidden one', 'gone', { a: 'hidden', b: 'visible' }, 'b'],
  ['the lower id, of equals', 'gone', { b: 'visible', a: 'visible' }, 'a'],
  ['the first in that order, where there is no head', undefined, { b: 'hidden', a: 'hidden' }, 'a'],
])('the election gives %s', (_, headLeader, standings, expected) => {
  const candidates = Object.entries(standings).map(([session, standing]) => ({ session, standing }))
  expect([elect(headLeader, candidates), elect(headLeader, candidates.toReversed())]).toEqual([expected, expected])
})
