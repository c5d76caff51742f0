#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander'
import { version } from '../../package.json'
import { FORMATS } from '../formats'
import { LIMITS } from '../world/limits'
import { boards } from './boards'
import { examples } from './examples'
import { Failure, STANDARD_STREAM } from './io'
import { run, type RunOptions } from './run'
import { serve } from './serve'

const EXIT = { badInput: 1, badUsage: 2 }

const upTo =
  (most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text)
    throw new InvalidArgumentError(`It must be a whole number from 0 to ${most}.`)
  }

function collectSetting(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? []
  if (!name) throw new InvalidArgumentError('Write it like probCatch=0.6.')
  return { ...earlier, [name.trim()]: value }
}

const program = new Command('lifemesh')
  .description("Conway's Life and other cellular automata, drawn and run together by sharing a room code.")
  .version(version)
  .exitOverride()

program
  .command('serve')
  .description('serve the app and its signalling on one port')
  .option('--port <number>', 'the port, or 0 for any free one', upTo(65535), 4747)
  .option('--host [address]', 'listen on this address, or on all of them, and not only on loopback')
  .action(serve)

program
  .command('run')
  .description('run a pattern or a scenario and print the board')
  .argument('[file]', 'a file, the name of an example, or - for standard input')
  .option('-g, --generations <number>', 'how many generations to run', upTo(LIMITS.generations), 0)
  .option('--rule <rule>', "a rule such as B36/S23, or a .rule file, in place of the file's")
  .option('--seed <number>', "the seed for chance, in place of the file's", upTo(LIMITS.seed))
  .option('--set <name=value>', "a parameter, in place of the file's; repeat it for more", collectSetting)
  .addOption(
    new Option('--format <format>', 'what to print (default: rle where it can hold the board, or xml)').choices(
      FORMATS,
    ),
  )
  .option('-o, --output <file>', 'where to write, or - for standard output', STANDARD_STREAM)
  .option('--series <file>', "where to write each generation's counts, as CSV")
  .option('--lenient', 'open a scenario that has no title, author or description')
  .addHelpText(
    'after',
    `
Examples:
  echo 'b2o$2o$bo!' | lifemesh run -g 1103 --format json
  lifemesh run fire/spark -g 50 --set probCatch=0.7 --seed 3 --series counts.csv -o after.xml`,
  )
  .action((file: string | undefined, options: RunOptions, command: Command) => {
    if (file === undefined && process.stdin.isTTY) command.error('error: name a file, or pipe a pattern in')
    return run(file ?? STANDARD_STREAM, options)
  })

program.command('examples').description('list the bundled scenarios').action(examples)

program
  .command('boards')
  .description('read a count and rows of 0 and 1 from standard input, and print that many next boards')
  .addHelpText('after', "\nExample:\n  printf '3\\n101\\n010\\n111\\n' | lifemesh boards")
  .action(boards)

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave early, which is no fault.
  if (error.code !== 'EPIPE') console.error(`lifemesh: standard output: ${error.message}`)
  process.exit(error.code === 'EPIPE' ? 0 : EXIT.badInput)
})

try {
  await program.parseAsync()
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.badUsage
  } else if (error instanceof Failure) {
    console.error(`lifemesh: ${error.message}`)
    process.exitCode = EXIT.badInput
  } else {
    throw error
  }
}
