const MB = 2 ** 20

export const LIMITS = {
  fileBytes: 32 * MB,
  liveCells: 16_000_000,
  coordinate: 2 ** 30,
  gridSide: 4096,
  worldBytes: 1024 * MB,
  sessions: 32,
  boards: 16,
  documentBytes: 64 * MB,
  roomFileBytes: 512 * MB,
  nameLength: 40,
  /** The slowest and fastest paced speeds, in generations a second. */
  minSpeed: 0.1,
  maxSpeed: 1_000_000,
  /** Far below 2^53, so that sums of ticks and generations stay exact. */
  generations: 1e12,
} as const

export const megabytes = (bytes: number): number => Math.round(bytes / MB)
