// A tile and the eight around it are its sides, numbered 0 to 8 in reading order. A set of sides has a bit for each.

export const ALL_SIDES = 0x1ff
export const OWN_SIDE = 1 << 4

export const sideAt = (dx: number, dy: number): number => 3 * dy + dx + 4
export const dxOf = (side: number): number => (side % 3) - 1
export const dyOf = (side: number): number => ((side / 3) | 0) - 1
export const opposite = (side: number): number => 8 - side

/** The sides that can see some cells of a tile, given as those in its first row, in any row, and in its last. */
export const sidesTouching = (top: number, any: number, bottom: number, lastColumn = 31): number =>
  columnsOf(top, lastColumn) | (columnsOf(any, lastColumn) << 3) | (columnsOf(bottom, lastColumn) << 6)

const columnsOf = (cells: number, last: number): number =>
  (cells & 1) | (+(cells !== 0) << 1) | (((cells >>> last) & 1) << 2)
