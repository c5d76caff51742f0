// The memory of a flat look-up, in bytes. A copy of the patch that is being stepped comes first.

/** For each state, by how much the kernel has raised its count. */
export const TALLY = 1536
/** Whether the kernel met a case that is not in RESULTS, and gave up. */
export const IS_UNKNOWN = 1600
/** The kernel's own scratch space. */
export const SCRATCH = 2048
/** For each case, its result plus 1, or 0 if it has not occurred. */
export const RESULTS = 8192
