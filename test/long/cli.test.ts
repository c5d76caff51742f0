import { decode } from 'fast-png'
import { spawn, spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { GUN, GUN_AT_2_TO_30 } from '../support/patterns'
import { scenario } from '../support/scenarios'
import { COMMAND, Served } from '../support/serve'

const folder = mkdtempSync(join(tmpdir(), 'lifemesh-'))
afterAll(() => rmSync(folder, { recursive: true }))

function lifemesh(args: string, input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args.split(' ').filter(Boolean)], {
    input,
    cwd: folder,
    encoding: 'utf8',
  })
  return { status, stdout, stderr }
}
const prints = (stdout: string) => ({ status: 0, stdout, stderr: '' })

describe('boards', () => {
  const boards = (...frames: string[]) => prints(frames.map((frame) => `${frame.replaceAll('/', '\n')}\n`).join('\n'))

  test.each(['3\n101\n010\n111\n', '\uFEFF\r\n3\r\n1 0 1\r\n01\r\n111'])('prints a frame that grows (%j)', (input) => {
    expect(lifemesh('boards', input)).toEqual(
      boards('010/000/111/010', '000/101/111/111', '00000/01010/10001/01010/00100'),
    )
  })
  test('never shrinks the frame', () => expect(lifemesh('boards', '1\n000\n010\n')).toEqual(boards('000/000')))
  test('prints a single 0 for no rows', () => expect(lifemesh('boards', '2\n')).toEqual(boards('0', '0')))
  test('prints nothing for a count of 0', () => expect(lifemesh('boards', '0\n111\n')).toEqual(prints('')))

  test('ends quietly when its reader leaves', () => {
    const pipeline = `set -o pipefail; printf '9999999\\n111\\n' | "${process.execPath}" "${COMMAND}" boards | head -n 1`
    expect(spawnSync('bash', ['-c', pipeline], { encoding: 'utf8' })).toMatchObject(prints('010\n'))
  })
})

describe('run', () => {
  test.each([
    ['b2o$2o$bo!', 1103, 116],
    ['bo$3bo$2o2b3o!', 5206, 633],
  ])('summarises %s after %i generations', (rle, generation, population) => {
    const summary = JSON.parse(lifemesh(`run - -g ${generation} --format json`, rle).stdout)
    expect(Object.keys(summary)).toEqual(['model', 'rule', 'generation', 'population', 'counts', 'bounds', 'hash'])
    expect(summary).toMatchObject({
      model: 'life',
      rule: 'B3/S23',
      generation,
      population,
      counts: { alive: population },
    })
  })

  test('prints RLE by default, in the rule that is asked for', () => {
    expect(lifemesh('run -g 1 --rule /2', '2o!')).toEqual(
      prints('#CXRLE Pos=0,-1 Gen=1\nx = 2, y = 3, rule = B2/S\n2o2$2o!\n'),
    )
  })

  test('reads and writes files, and blends the colours of CSV', () => {
    writeFileSync(join(folder, 'in.csv'), 'x,y,state,colour\n0,0,1,#ff0000\n1,0,1,#00ff00\n2,0,1,#0000ff\n')
    expect(lifemesh('run in.csv -g 1 --format csv -o out.csv')).toEqual(prints(''))
    expect(readFileSync(join(folder, 'out.csv'), 'utf8')).toBe(
      'x,y,state,colour\n1,-1,1,#555555\n1,0,1,#00ff00\n1,1,1,#555555\n',
    )
  })
})

describe('run --engine', () => {
  test.each([
    ['json', GUN],
    ['rle', 'x = 3, y = 3, rule = B3/S2-i34q\nb2o$2o$bo!'],
    ['mc', 'x = 3, y = 2, rule = 345/2/4\n3A$3A!'],
  ])('prints the same %s with each engine', (format, text) => {
    const [direct, hashLife] = ['direct', 'hashlife'].map((engine) =>
      lifemesh(`run -g 2e3 --format ${format} --engine ${engine}`, text),
    )
    expect([direct.status, hashLife]).toEqual([0, direct])
  })

  test('goes on past what tiles can hold, and writes that as a macrocell', () => {
    const far = lifemesh('run -g 2^30', GUN).stdout
    expect(JSON.parse(lifemesh('run --format json', far).stdout)).toMatchObject({
      generation: 2 ** 30,
      population: GUN_AT_2_TO_30,
      vast: true,
    })
    expect(lifemesh('run --engine direct', far)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('any engine but HashLife'),
    })
  })

  test('says what HashLife cannot run', () =>
    expect(lifemesh('run fire/spark --engine hashlife')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('HashLife runs only'),
    }))
})

test('run reads a gzipped file, and writes a picture', () => {
  writeFileSync(join(folder, 'glider.gz'), gzipSync('.O\n..O\nOOO\n'))
  expect(lifemesh('run glider.gz -g 4 --format pairs')).toEqual(prints('[2,1][3,2][1,3][2,3][3,3]\n'))
  expect(lifemesh('run glider.gz --format png -o glider.png')).toEqual(prints(''))
  expect(decode(readFileSync(join(folder, 'glider.png')))).toMatchObject({ width: 48, height: 48 })
})

test('run says what its format leaves out', () => {
  expect(lifemesh('run --rule B36/S23:T9,9 --format pairs', 'x = 1, y = 1\no!')).toEqual({
    ...prints('[0,0]\n'),
    stderr: expect.stringMatching(/^lifemesh: --format pairs: This leaves out the rule and grid/),
  })
})

test('run asks for the model and the meanings that a scenario does not tell', () => {
  const run = (args: string) => lifemesh(`run --lenient --format matrix ${args}`, '<data>\n<row>T ASH</row></data>')
  expect(run('').stderr).toMatch(/line 1: .*--model/)
  expect(run('--model lava').stderr).toMatch(/^lifemesh: --model: There is no model "lava"/)
  expect(run('--model fire').stderr).toMatch(/line 2: .*--meaning 'ASH=/)
  expect(run('--model fire --meaning ash=grey').stderr).toMatch(/^lifemesh: --meaning: ASH cannot be "grey"/)
  expect(run('--model fire --meaning ash=burning')).toMatchObject({ status: 0, stdout: '12\n' })
})

test('identify says what a pattern is, in the rule and within the generations asked for', () => {
  expect(lifemesh('identify', 'o2bo$4bo$o3bo$b4o!')).toEqual(prints('spaceship, period 4, speed c/2 orthogonal\n'))
  expect(lifemesh('identify - --rule B/S', '2o$2o!')).toEqual(prints('dies out after 1 generation\n'))
  expect(lifemesh('identify -g 9', 'b2o$2o$bo!')).toEqual(prints('unknown: it does not repeat within 9 generations\n'))
})

test.each(['serve', 'run', 'identify', 'boards', ''])('`%s --help` has an example', (command) => {
  expect(lifemesh(`${command} --help`)).toEqual(prints(expect.stringMatching(/Examples?:\n.*lifemesh/)))
})

test.runIf(process.platform === 'linux')('a long run shows its progress on a terminal', async () => {
  // `script` lends the command a terminal, and ends it when it is itself ended.
  const command = `"${process.execPath}" "${COMMAND}" run life/torus -g 999999999999`
  const terminal = spawn('script', ['-qfec', `exec ${command}`, '/dev/null'])
  onTestFinished(() => void terminal.kill())
  let shown = ''
  terminal.stdout.on('data', (text) => (shown += text))
  await expect.poll(() => shown, { timeout: 60_000 }).toMatch(/Generation [\d,]+ of 999,999,999,999 \(0%\)/)
})

describe('scenarios', () => {
  const summaryOf = (args: string, input?: string) => JSON.parse(lifemesh(`run ${args} --format json`, input).stdout)

  test('examples lists a name and a title for each, and run takes the name', () => {
    const { stdout } = lifemesh('examples')
    expect(stdout).toMatch(/^([a-z-]+\/[a-z0-9-]+\t.+\n){33,}$/)
    expect(stdout).toContain('fire/spark\tA spark in the woods\n')
    expect(summaryOf('fire/spark')).toMatchObject({ model: 'fire', rule: null, counts: { tree: 1106, burning: 1 } })
  })

  test('the XML that it prints goes on where it stopped', () => {
    const { stdout } = lifemesh('run wator/lagoon -g 20')
    expect(summaryOf('- -g 20', stdout)).toEqual(summaryOf('wator/lagoon -g 40'))
  })

  test.each([10 ** 7 + 1, 2 ** 29 + 1, 2 ** 40 + 1])(
    '--series has every digit of the empty cells in a square of %i',
    (side) => {
      const blocks = `x = ${side}, y = ${side}\n2o$2o${side - 3}$${side - 2}b2o$${side - 2}b2o!`
      const row = `${BigInt(side) ** 2n - 8n},8\n`
      expect(lifemesh('run -g 1 --series - -o /dev/null', blocks)).toEqual(
        prints(`generation,dead,alive\n0,${row}1,${row}`),
      )
    },
  )

  test('--set changes parameters, --seed the chance, and --series gets every generation', () => {
    lifemesh('run fire/spark -g 2 --set probCatch=1 --set neighborhood=moore --series counts.csv')
    expect(readFileSync(join(folder, 'counts.csv'), 'utf8')).toBe(
      'generation,empty,tree,burning\n0,0,1106,1\n1,1,1098,8\n2,9,1082,16\n',
    )
    const [one, again, other] = [1, 1, 2].map((seed) => summaryOf(`fire/spark -g 9 --seed ${seed}`).counts)
    expect(one).toEqual(again)
    expect(one).not.toEqual(other)
  })

  test('--lenient opens a scenario with no title, and says so', () => {
    const text = '<simulation type="fire"><cells><row>1</row></cells></simulation>'
    expect(lifemesh('run', text)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/line 1: .*no title.*--lenient/),
    })
    expect(lifemesh('run --lenient', text)).toMatchObject({ status: 0, stderr: expect.stringContaining('no author') })
  })

  test('--rule takes a .rule file', () => {
    writeFileSync(
      join(folder, 'Fade.rule'),
      '@RULE Fade\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n200001\n',
    )
    expect(summaryOf('--rule Fade.rule -g 1', 'x = 1, y = 1, rule = Fade\nB!')).toMatchObject({
      rule: 'Fade',
      counts: { 1: 1 },
    })
  })
})

test.each([
  ['run fire/spark --set probCatch=2', '', /^lifemesh: --set: probCatch must be a number from 0 to 1/],
  ['run fire/spark --rule B3/S23', '', /^lifemesh: --rule: .*no parameter "rule"/],
  ['run --set wind=2', 'o!', /^lifemesh: --set: .*no parameter "wind"/],
  ['run fire/spark --series nowhere/counts.csv', '', /^lifemesh: nowhere\/counts\.csv: no such file/],
  ['sweep - --vary rule=B3/S23,LifeHistory', 'o!', /"LifeHistory" is for the model history, not life/],
  [
    'run',
    scenario('life', '<parameters><parameter name="rule" value="WireWorld"/></parameters>'),
    /line \d+: The rule "WireWorld" is for the model table, not life/,
  ],
  ['run bad.rle', '', /^lifemesh: bad\.rle: line 2: .*"B9\/S23"/],
  ['run missing.rle', '', /^lifemesh: missing\.rle: no such file/],
  ['run .', '', /^lifemesh: \.: .*directory/],
  ['run', 'hello', /^lifemesh: standard input: line 1: /],
  ['identify fire/spark', '', /^lifemesh: fire\/spark: Only patterns of Life/],
  ['run table/byl --format cells', '', /^lifemesh: --format cells: .*only 2 states/],
  ['run --rule Lief', 'o!', /^lifemesh: --rule: .*"Lief"/],
  ['run -g 1000000000000 -o nowhere/out.rle', 'o!', /^lifemesh: nowhere\/out\.rle: no such file/],
  ['boards', '', /line 1: The count of boards/],
  ['boards', '-1\n1', /line 1: The count of boards/],
  ['boards', '1\n10\n12', /line 3: "12"/],
])('bad input to `%s` (%j) gives status 1 and one line', (args, input, message) => {
  writeFileSync(join(folder, 'bad.rle'), '#N Bad\nx = 1, y = 1, rule = B9/S23\no!')
  const { status, stdout, stderr } = lifemesh(args, input)
  expect([status, stdout, stderr.split('\n').length]).toEqual([1, '', 2])
  expect(stderr).toMatch(message)
})

test.each([
  '',
  'dance',
  'run -g -1',
  'run -g 1.5',
  'run --format doc',
  'run a b',
  'run --set x',
  'run --seed -1',
  'serve --port 70000',
])('bad usage `%s` gives status 2', (args) => {
  expect(lifemesh(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/error|Usage/) })
})

test('help and the version are results', () => {
  expect(lifemesh('--help')).toEqual(prints(expect.stringContaining('serve')))
  expect(lifemesh('--version')).toEqual(prints(expect.stringMatching(/^\d+\.\d+\.\d+\n$/)))
})

test('serve listens on loopback, and names a port that is taken', async () => {
  const served = await new Served().start()
  onTestFinished(() => served.stop())
  const { hostname, port } = new URL(served.url)
  expect(hostname).toBe('127.0.0.1')
  expect(await (await fetch(served.url)).text()).toContain('<title>Lifemesh</title>')
  expect(lifemesh(`serve --port ${port}`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(`${port}: address already in use`),
  })
})

describe('servers and links that are at fault', () => {
  const LINK = 'http://127.0.0.1:1/#room=0000-0000-0000-0000'
  writeFileSync(join(folder, 'comma.json'), '{"version":1,}')
  for (const name of ['a', 'b']) {
    const request = `req -x509 -newkey ed25519 -nodes -subj /CN=test -out ${name}.crt -keyout ${name}.key`
    spawnSync('openssl', request.split(' '), { cwd: folder })
  }

  test.each([
    ['serve --ice example.org', 1, '--ice: "example.org" is not the address of a STUN or TURN server'],
    ['serve --config comma.json', 1, 'comma.json: .* not valid JSON'],
    ['serve --config none.json', 1, 'none.json: no such file'],
    ['serve --cert a.crt', 2, '--cert and --key go together'],
    ['serve --cert a.key --key a.key', 1, 'a.key: this is not a certificate'],
    ['serve --cert a.crt --key a.crt', 1, 'a.crt: this is not a private key'],
    ['serve --cert a.crt --key b.key', 1, 'b.key: this is not the key of a.crt'],
    ['peer', 2, 'link'],
    ['peer 0000-0000-0000-0000', 1, 'is not a link to a room'],
    ['peer http://127.0.0.1:1/#room=0000-0000-0000-0001', 1, 'typing mistake'],
    [`peer ${LINK} --ice turn:a`, 1, '--ice: .* needs a user and a password'],
    [`peer ${LINK} --dir comma.json`, 1, 'comma.json: not a directory'],
  ])('%s', (args, status, cause) => {
    expect(lifemesh(args)).toEqual({ status, stdout: '', stderr: expect.stringMatching(`^.*${cause}.*\n$`) })
  })
})
