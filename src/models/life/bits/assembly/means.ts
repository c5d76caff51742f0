/** 2^15 / n, rounded up. A rounding multiplication by it gives the mean of n bytes, rounded half up. */
export const RECIPROCALS = memory.data<i16>([0, 32767, 16384, 10923, 8192, 6554, 5462, 4682, 4096])
