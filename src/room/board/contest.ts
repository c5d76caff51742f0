import { SIDES } from '../../models/rivals'
import type { ChangeOf } from '../../timeline/change'
import { budgetOf, lastTickOf, leaderAmong, MATCH, phaseOf, sideOf, situationOf, turnAt } from '../../timeline/match'
import { STRENGTHS, type Strength } from '../../timeline/match'
import { isSameMoment, stateAt, type Moment } from '../../timeline/moment'
import { cellsFrom, forEachRun, type Cells } from '../../world/cells'
import { MID_GREY } from '../../world/colour'
import { optionFrom, whole } from '../../world/parameter'
import { problem } from '../../world/problem'
import type { MatchOptions, MatchSummary } from '../api'
import type { Author } from '../players/author'
import type { LiveBoard } from './live-board'

const NAMES = SIDES.map(({ name }) => name)

/** The opening of a match in which a player has the first seat, unless bots have them all. */
export function opening(options: MatchOptions, player: string, seed: number): ChangeOf<'match'> {
  const { bots: given = 0, seconds = MATCH.seconds } = options
  const count = (name: string, value: unknown, least: number, most: number = SIDES.length): number =>
    Number(whole(least, least, most).parse(value as number, name))
  const bots = Array.from({ length: count('bots', Array.isArray(given) ? given.length : given, 0) }, (_, i) =>
    Array.isArray(given) ? optionFrom(STRENGTHS, given[i], 'bots') : 'strong',
  )
  const seats = count(
    'sides',
    options.sides ?? Math.min(Math.max(bots.length + 1, 2), SIDES.length),
    Math.max(bots.length, 2),
  )
  const forPeople = Array.from({ length: seats - bots.length }, (_, i) => ({ players: i === 0 ? [player] : [] }))
  return {
    kind: 'match',
    sides: [...forPeople, ...bots.map((bot) => ({ players: [], bot }))],
    length: count('seconds', seconds, 1, MATCH.mostSeconds) * MATCH.speed,
    seed,
  }
}

export const seatOf = (side?: string, bot?: Strength): ChangeOf<'seat'> => ({
  kind: 'seat',
  ...(side !== undefined && { side: NAMES.indexOf(optionFrom(NAMES, side, 'side')) }),
  ...(bot !== undefined && { bot: optionFrom(STRENGTHS, bot, 'strength') }),
})

/** Keeps the score of a board's match, and while this session leads it, moves for its bots. */
export class Contest {
  private scored?: { at: Moment; lands: number[] }
  private lastTurn?: string
  private isBusy = false

  constructor(
    private readonly live: LiveBoard,
    private readonly author: Author,
    private readonly room: { isHere(player: string): boolean; failed(error: unknown): void },
  ) {}

  /** In a match, a player's cells are those of their side, whatever they were drawn as. */
  asOwn(cells: Cells): Cells {
    const { match } = stateAt(this.live.expected)
    const own = match ? sideOf(match, this.author.player) + 1 : 0
    return own
      ? cellsFrom((to) => forEachRun(cells, (x, y, length, state) => to.add(x, y, length, state && own)))
      : cells
  }

  /** The same sides again, but for players who have left. */
  reopening(seed: number): ChangeOf<'match'> {
    const { match } = this.live.state
    if (!match) throw problem('foul', { because: 'noMatch' })
    const sides = match.sides.map(({ players, bot }) => ({
      players: players.filter((player) => this.room.isHere(player)),
      ...(bot && { bot }),
    }))
    return { kind: 'match', sides, length: match.length, seed }
  }

  /** It is over only once the score is final. */
  summary(): MatchSummary | null {
    const { state, frontier, conductor } = this.live
    const { match, origin } = state
    if (!match) return null
    conductor.show()
    const scored = this.scored && stateAt(this.scored.at).origin === origin ? this.scored : undefined
    const scores = match.sides.map((_, side) => scored?.lands[side] ?? 0)
    const over = !!scored && phaseOf(match, frontier.tick) === 'over' && scored.at.tick === frontier.tick
    // Less what this session has just spent.
    const { sides } = stateAt(this.live.expected).match ?? match
    const waiting = phaseOf(match, frontier.tick) === 'waiting'
    return {
      waiting,
      over,
      winner: (over && SIDES[leaderAmong(scores)]?.name) || null,
      seconds: Math.ceil((waiting ? match.length : lastTickOf(match) - frontier.tick) / MATCH.speed),
      sides: match.sides.map((side, i) => ({
        name: SIDES[i].name,
        score: scores[i],
        budget: Math.max(budgetOf(sides[i] ?? side, frontier.tick), 0),
        players: [...side.players],
        bot: side.bot ?? null,
      })),
    }
  }

  update(): void {
    const { state, conductor, loop } = this.live
    const { at } = conductor.driver.replayer
    if (!state.match || this.isBusy || !at || (this.scored && isSameMoment(at, this.scored.at))) return
    this.isBusy = true
    void this.count()
      .then(() => this.moveBots())
      .catch((error: unknown) => loop.stopped || this.room.failed(error))
      .finally(() => {
        this.isBusy = false
        loop.wake()
      })
  }

  private async count(): Promise<void> {
    const { replayer } = this.live.conductor.driver
    const { names, values } = await replayer.world.sample()
    this.scored = {
      at: replayer.at!,
      lands: SIDES.map(({ name }) => Number(values[names.indexOf(`${name}Land`)] ?? 0)),
    }
  }

  private async moveBots(): Promise<void> {
    const { conductor, frontier, state, id } = this.live
    const { match, origin } = state
    if (!conductor.leader || !match || phaseOf(match, frontier.tick) !== 'playing') return
    const turn = `${origin} ${turnAt(match, frontier.tick)}`
    if (turn === this.lastTurn || stateAt(this.scored!.at).origin !== origin) return
    this.lastTurn = turn
    for (const side of match.sides.keys()) {
      const situation = situationOf(match, side, frontier.tick)
      const cells = situation && (await conductor.driver.replayer.world.study('botMove', situation))
      if (!cells || this.live.loop.stopped) continue
      this.author.write(id, this.author.seeing(frontier), { kind: 'draw', model: 'rivals', cells, colour: MID_GREY })
    }
  }
}
