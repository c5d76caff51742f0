import type { Plugin } from 'vite'

/** A problem leaves the Worker as a code and values, which the page puts into words. So there its message is its code. */
export const wordlessProblems = (): Plugin => ({
  name: 'wordless-problems',
  load: {
    filter: { id: /\/src\/world\/problem-text\.ts$/ },
    handler: () => 'export const PROBLEM_TEXT = new Proxy({}, { get: (_, code) => () => code })',
  },
})
