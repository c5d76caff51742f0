import { defineConfig } from '@playwright/test'
import { LAUNCH_OPTIONS } from './launch'

export default defineConfig({
  outputDir: '../../test-results',
  reporter: 'list',
  forbidOnly: true,
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: LAUNCH_OPTIONS, actionTimeout: 20_000 },
  projects: [
    { name: 'test', testMatch: '*.spec.ts' },
    ...(process.env.LIFEMESH_LONG ? [{ name: 'long', testMatch: '*.long.ts', timeout: 900_000 }] : []),
  ],
})
