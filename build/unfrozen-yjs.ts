import type { Plugin } from 'vite'

const CHANGES = [
  // With NODE_ENV=development, Yjs freezes every value, which throws for the bytes that our records hold.
  ["const isDevMode = env.getVariable('node_env') === 'development'", 'const isDevMode = false'],
  // Ours is then a private copy, so a program's own Yjs is not the second import that it warns of.
  ["'__ $YJS$ __'", "'__ Yjs of Lifemesh __'"],
]

/** Bundles a Yjs that is the same in every environment. */
export const unfrozenYjs = (): Plugin => ({
  name: 'unfrozen-yjs',
  apply: 'build',
  configEnvironment: () => ({ resolve: { noExternal: ['yjs'] } }),
  transform: {
    filter: { id: /\/yjs\/dist\/yjs\.mjs$/ },
    handler(source) {
      return CHANGES.reduce((code, [before, after]) => {
        if (!code.includes(before)) this.error(`Yjs no longer has: ${before}`)
        return code.replace(before, after)
      }, source)
    },
  },
})
