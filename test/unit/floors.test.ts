import { ESLint } from 'eslint'
import ts from 'typescript-eslint'
import { expect, test } from 'vitest'

// The bans need no types, which take long to load.
const eslint = new ESLint({
  overrideConfig: [ts.configs.disableTypeChecked, { rules: { 'lifemesh/no-newer-api': 'off' } }],
})

test.each([
  ['world/cells.ts', "import '../models'", true],
  ['models/life/rule.ts', "import '../../formats/text'", true],
  ['formats/csv.ts', "export * from '../timeline/records'", true],
  ['timeline/ledger.ts', "import 'yjs'", true],
  ['room/room.ts', "import '../net/mesh'", true],
  ['room/room.ts', "import 'node:fs'", true],
  ['room/room.ts', 'setTimeout(() => {})', true],
  ['room/room.ts', 'Math.random()', true],
  ['room/room.ts', "import 'yjs'\nimport '../timeline/ledger'", false],
  ['room/peers/hands.ts', "import '../conducting/leader'", true],
  ['room/board/board.ts', "import '../session'", true],
  ['room/ports.ts', "import './peers/messages'", true],
  ['room/board/board.ts', "import '../conducting/leader'", false],
  ['net/mesh.ts', "import '../room/ports'\nsetTimeout(() => {})", false],
])('in %s, %j is banned: %s', async (file, code, isBanned) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}` })
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(isBanned ? [expect.stringMatching(/^no-restricted-/)] : [])
})
