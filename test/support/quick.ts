/** Whether to leave out the long tests, as `.ci/run` does to stay within a quarter of an hour on two slow cores. */
export const isQuick = !!process.env.LIFEMESH_QUICK
