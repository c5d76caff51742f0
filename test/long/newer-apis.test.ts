import { ESLint } from 'eslint'
import { expect, test } from 'vitest'

test('the linter refuses an API that the oldest browsers lack', async () => {
  const newer = [
    "URL.canParse('x')",
    'Promise.withResolvers()',
    'AbortSignal.any([])',
    'document.body.checkVisibility()',
    'requestIdleCallback(() => {})',
    'new Set().union(new Set())',
    'new Map().keys().toArray()',
    "'x'.toWellFormed() + new Uint8Array().toBase64()",
  ]
  const older = ['Array.of(1).toSorted()', 'document.body.checkVisibility?.()', "new URL('x').hash"]
  const code = [...newer, ...older].join('\n')
  const [{ messages }] = await new ESLint().lintText(code, { filePath: 'src/net/bus.ts' })
  const refused = messages.filter(({ ruleId }) => ruleId === 'lifemesh/no-newer-api')
  expect([...new Set(refused.map(({ line }) => line))]).toEqual(newer.map((_, i) => i + 1))
})
