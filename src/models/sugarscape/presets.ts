export interface Preset {
  /** The range of a founder's sugar, and the furthest that one may see. */
  sugar: [number, number]
  vision: number
  /** Where agents grow old, how their number is kept up. */
  renewal?: 'births' | 'newcomers'
}

export const PRESETS: Record<string, Preset> = {
  movement: { sugar: [5, 25], vision: 6 },
  migration: { sugar: [5, 25], vision: 10 },
  reproduction: { sugar: [50, 100], vision: 6, renewal: 'births' },
  replacement: { sugar: [5, 25], vision: 6, renewal: 'newcomers' },
}
