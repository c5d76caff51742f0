/**
 * The compiled `assembly/` folder. `build/simd-kernel.ts` puts it here for the Worker, the command and the unit tests.
 * The page's own thread, which steps no world, goes without.
 */
export const BINARY: Uint8Array<ArrayBuffer> | undefined = undefined
