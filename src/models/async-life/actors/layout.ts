// The memory of the actors' kernel, in bytes. All before RANDOM is the kernel's own.

/** The four words of the generator. */
export const RANDOM = 12288
/** For each direction, how many cells away the neighbour of a cell inside the grid is. */
export const OFFSETS = RANDOM + 16
/** The rule, as `outcomesOf` gives it. */
export const OUTCOMES = OFFSETS + 32
/** Eight words for each ring: its directions, in order. */
export const DIRECTIONS = 16384
/**
 * Eight words for each square of nine bits, in reading order, that marks the neighbours who await a message from its
 * centre already. They list the channels to the others, less the centre's own first channel.
 */
export const SENDINGS = DIRECTIONS + 256 * 32
/** Eight words for each cell of the top row, the bottom row, the left column and the right: the channels that it sends on. */
export const EDGE_CHANNELS = 65536
const LONGEST_SIDE = 4096
/** A word for each cell, with all that a delivery to it needs. After a gap come its colour, then the channels in flight. */
export const MINDS = EDGE_CHANNELS + 4 * LONGEST_SIDE * 32
/** Minds are written four at a time. */
export const GAP = 16

// A mind's lowest byte is the ring that the cell has heard. These are the bits at which its other parts start.

export const ALIVE = 8
export const ON_EDGE = 9
/** The ring of the messages that are on their way. */
export const AWAITED = 16
/** The ring of the neighbours that are truly alive, which is what those messages say. */
export const TRUTH = 24
