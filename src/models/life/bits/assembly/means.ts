/** 2^15 / n, rounded up. A rounding multiplication by it gives the mean of n bytes, rounded half up. */
const RECIPROCALS = memory.data<i16>([0, 32767, 16384, 10923, 8192, 6554, 5462, 4682, 4096])

export function reciprocalOf(count: i32): v128 {
  return v128.load16_splat(2 * count, RECIPROCALS)
}

/** A colour, at 16 bits a channel. */
export function channelsAt(at: usize): v128 {
  return i16x8.extend_low_i8x16_u(v128.load32_zero(at))
}

export function meanOf(sums: v128, reciprocal: v128): i32 {
  const means = i16x8.q15mulr_sat_s(sums, reciprocal)
  return i32x4.extract_lane(i8x16.narrow_i16x8_u(means, means), 0)
}
