import { svelte } from '@sveltejs/vite-plugin-svelte'
import { chmodSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import { simdKernel } from './build/simd-kernel.ts'

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url))

export default defineConfig({
  root: path('src/ui'),
  // Relative addresses let the site work under any path.
  base: './',
  cacheDir: path('node_modules/.vite'),
  logLevel: 'warn',
  build: { rolldownOptions: { checks: { pluginTimings: false } } },
  worker: { plugins: () => [simdKernel()] },
  plugins: [
    { ...simdKernel(), applyToEnvironment: ({ name }) => name !== 'client' },
    svelte({ configFile: path('svelte.config.js') }),
    {
      name: 'executable-command',
      applyToEnvironment: ({ name }) => name === 'cli',
      writeBundle: () => chmodSync(path('dist/cli/main.js'), 0o755),
    },
  ],
  environments: {
    client: {
      // Nothing is inlined, because the content security policy allows no `data:` address.
      build: { outDir: path('dist/site'), emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 1000 },
    },
    cli: {
      consumer: 'server',
      build: { outDir: path('dist/cli'), emptyOutDir: true, ssr: path('src/cli/main.ts'), target: 'node20' },
    },
  },
  builder: {
    async buildApp(builder) {
      await builder.build(builder.environments.client)
      await builder.build(builder.environments.cli)
    },
  },
  test: { root: path('.'), include: ['test/**/*.test.ts'], testTimeout: 300_000, maxWorkers: '100%' },
})
