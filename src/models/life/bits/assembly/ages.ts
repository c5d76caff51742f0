import { AGE_DIGITS, AGES, DEATHS, LAST_AGE, OWN_SIDE, SLOT, VOID } from '../layout'
import { sidesOf } from './sides'
import { bytesAt, get, LAST_VECTOR, set, SLOT_BYTES, VECTOR_BYTES } from './words'

/**
 * Ages a tile's dying cells, and takes back the births on them. Gives the sides that can see a change from the last
 * generation, with OWN_SIDE if any cell was dying.
 */
export function stepAges(tile: usize, rows: usize, nextRows: usize): i32 {
  const digits = get(VOID, AGE_DIGITS)
  const lastAge = get(VOID, LAST_AGE)
  let before = i32x4.splat(0)
  let changed = i32x4.splat(0)
  let deaths: i64 = 0
  for (let at: usize = 0; at < SLOT_BYTES; at += VECTOR_BYTES) {
    const ages = tile + bytesAt(AGES) + at
    let dying = i32x4.splat(0)
    let stays = i32x4.splat(0)
    for (let digit = 0; digit < digits; digit++) {
      const bits = v128.load(ages + bytesAt(digit * SLOT))
      dying = v128.or(dying, bits)
      stays = v128.or(stays, v128.xor(bits, i32x4.splat(-((lastAge >> digit) & 1))))
    }
    const fresh = v128.andnot(v128.load(tile + nextRows + at), dying)
    const alive = v128.load(tile + rows + at)
    const died = v128.andnot(alive, fresh)
    v128.store(tile + nextRows + at, fresh)
    changed = v128.or(changed, v128.xor(alive, fresh))
    deaths += popcnt(i64x2.extract_lane(died, 0)) + popcnt(i64x2.extract_lane(died, 1))

    let carry = v128.or(dying, died)
    before = v128.or(before, dying)
    for (let digit = 0; digit < digits; digit++) {
      const bits = v128.load(ages + bytesAt(digit * SLOT))
      v128.store(ages + bytesAt(digit * SLOT), v128.and(v128.xor(bits, carry), stays))
      carry = v128.and(carry, bits)
    }
  }
  set(VOID, DEATHS, get(VOID, DEATHS) + (deaths as i32))
  const first = v128.xor(v128.load(tile + rows), v128.load(tile + nextRows))
  const last = v128.xor(v128.load(tile + rows, LAST_VECTOR), v128.load(tile + nextRows, LAST_VECTOR))
  return sidesOf(first, changed, last) | select(OWN_SIDE, 0, v128.any_true(before))
}
