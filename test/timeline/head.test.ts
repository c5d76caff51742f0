import { expect, test } from 'vitest'
import { headOf } from '../../src/timeline/head'
import { Story } from './examples'

// Each term: its id, what it placed, its options, and the seconds that its leader has announced.
test.each([
  ['no term', [], undefined],
  [
    'the greater starting weight',
    [
      ['a:1', [], { weight: 2 }],
      ['b:1', [], { weight: 1 }],
    ],
    'a:1',
  ],
  [
    'a drawing over nine seconds watched',
    [
      ['a:1', ['draw']],
      ['b:1', [], { tip: { watched: 9 } }],
    ],
    'a:1',
  ],
  [
    'eleven seconds over a drawing',
    [
      ['a:1', [], { tip: { watched: 11 } }],
      ['b:1', ['draw']],
    ],
    'a:1',
  ],
  [
    'two seconds over transport',
    [
      ['a:1', [], { tip: { watched: 2 } }],
      ['b:1', ['play']],
    ],
    'a:1',
  ],
  [
    'announced seconds, before they are written',
    [
      ['a:1', [], {}, 11],
      ['b:1', ['draw']],
    ],
    'a:1',
  ],
  [
    'the same seconds only once',
    [
      ['a:1', ['draw']],
      ['b:1', [], { tip: { watched: 6 } }, 6],
    ],
    'a:1',
  ],
  [
    'a child over its parent, at one weight',
    [
      ['b:1', []],
      ['a:1', [], { parent: 'b:1' }],
    ],
    'a:1',
  ],
  [
    'a parent that went on',
    [
      ['a:1', [], {}, 1],
      ['b:1', [], { parent: 'a:1' }],
    ],
    'a:1',
  ],
  [
    'the higher id, all else equal',
    [
      ['b:1', []],
      ['a:1', []],
    ],
    'b:1',
  ],
  [
    'the higher id, whichever came first',
    [
      ['a:1', []],
      ['b:1', []],
    ],
    'b:1',
  ],
])('the head is %s', (_, terms, expected) => {
  const [story, announced] = [new Story(), new Map()]
  for (const [id, changes, options, watched] of terms) {
    const term = story.term(id, { ...options, places: changes.map((change) => story.edit(`${id}0`, change)) })
    if (watched) announced.set(term, { watched })
  }
  expect(headOf(story.ledger, 'main', announced)?.id).toBe(expected)
})
