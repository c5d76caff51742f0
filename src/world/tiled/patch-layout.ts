// How a patch lies in its buffer, in bytes. The tables' WebAssembly kernel is compiled from this file too.

/** A window is a patch with a rim of one cell around it. Its states come first. */
export const WINDOW_SIDE = 34
export const WINDOW_AREA = WINDOW_SIDE * WINDOW_SIDE
export const TOUCHED = WINDOW_AREA
export const OCCUPIED = TOUCHED + 4 * WINDOW_SIDE
export const PATCH_BYTES = OCCUPIED + 4 * 32
