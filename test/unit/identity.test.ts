import fc from 'fast-check'
import { expect, test } from 'vitest'
import { colourOfHue, freeColour, hueGap, hueOf, makeDistinct } from '../../src/room/players/identity'

test('a free colour is the hue furthest from those in use', () => {
  expect(hueGap(hueOf(freeColour([colourOfHue(20)])), 200)).toBeLessThan(2)
  expect(hueGap(hueOf(freeColour([0, 90, 180].map(colourOfHue))), 270)).toBeLessThan(2)
})

test('one round makes any players distinct, in whatever order they are known, and a second changes nothing', () => {
  const player = fc.record({
    name: fc.constantFrom('Otter', 'otter', 'Otter 2', 'x'.repeat(40)),
    colour: fc.constantFrom(0, 1, 100, 200).map(colourOfHue),
    seniority: fc.nat(3),
    chosen: fc.constant(false),
  })
  const property = fc.property(fc.array(player, { maxLength: 60, size: 'max' }), (list) => {
    const players = list.map((player, i) => ({ ...player, id: `p${i}` }))
    const result = makeDistinct(players)
    expect(new Set(result.map(({ colour }) => colour)).size).toBe(players.length)
    expect(new Set(result.map(({ name }) => name.toLowerCase())).size).toBe(players.length)
    expect(result.every(({ name }) => name.length <= 40)).toBe(true)
    expect(makeDistinct(players.toReversed())).toEqual(result)
    expect(makeDistinct(result)).toEqual(result)
  })
  fc.assert(property, { seed: 1 })
})

test('a chosen colour stays, and takes nobody else’s away', () => {
  const players = [false, true].map((chosen, i) => ({
    id: `p${i}`,
    name: `${i}`,
    colour: 0xff0000,
    seniority: 1 - i,
    chosen,
  }))
  expect(makeDistinct(players).map(({ colour }) => colour)).toEqual([0xff0000, 0xff0000])
})
