import { FIRST_SETUP, withGrid, withParameters, withTurn } from '../models'
import { NO_NOTES, type Notes } from '../world/pattern'
import type { Setup } from '../world/world'
import type { Edit } from './edit'
import { checkSuits, type Change, type Speed } from './change'

/** What can be known of a board from its edits alone, without computing its cells. */
export interface BoardState {
  readonly setup: Setup
  readonly notes: Notes
  /** The load or clear from which the generations count. */
  readonly origin: string
  /** The generation that it gave, and how far the generation now is ahead of the tick. */
  readonly firstGeneration: number
  readonly generationLead: number
  readonly playing: boolean
  readonly speed: Speed
  /** The tick that a step runs to. */
  readonly target: number
  /** The sessions that asked for those steps. Their later edits wait for the target. */
  readonly steppers: readonly string[]
  readonly pausedFor?: 'outOfMemory'
}

/** What a file is to say of a board, whose speed may have changed since it was loaded. */
export const notesToSave = ({ notes, speed }: BoardState): Notes => ({ ...notes, speed })

export const FIRST_STATE: BoardState = {
  setup: FIRST_SETUP,
  notes: NO_NOTES,
  origin: '',
  firstGeneration: 0,
  generationLead: 0,
  playing: false,
  speed: 1,
  target: 0,
  steppers: [],
}

export const isRunning = (state: BoardState, tick: number): boolean => state.playing || tick < state.target

/** Whether a change suits the model, grid and states that the board now has. */
export function fits(change: Change, { setup }: Pick<BoardState, 'setup'>): boolean {
  try {
    checkSuits(change, setup)
    return true
  } catch {
    return false
  }
}

/** `restored` is the state at the position that a restore names. */
export function stateAfter(
  state: BoardState,
  { id, change, session }: Edit,
  tick: number,
  restored = state,
): BoardState {
  const startingAt = (generation: number) => ({
    origin: id,
    firstGeneration: generation,
    generationLead: generation - tick,
  })
  switch (change.kind) {
    case 'load': {
      const { setup, generation, notes = NO_NOTES } = change
      return { ...state, ...startingAt(generation), setup, notes, speed: notes.speed ?? state.speed }
    }
    case 'clear':
      return { ...state, ...startingAt(0) }
    case 'restore': {
      const { setup, notes, origin, firstGeneration, generationLead } = restored
      return { ...state, setup, notes, origin, firstGeneration, generationLead: generationLead + change.to.tick - tick }
    }
    case 'turn':
      return { ...state, setup: withTurn(state.setup, change.turn) }
    case 'resize':
      return { ...state, setup: withGrid(state.setup, change.grid) }
    case 'set':
      return { ...state, setup: withParameters(state.setup, change.parameters) }
    case 'describe': {
      const { notes } = state
      const { title = notes.title, author = notes.author, description = notes.description } = change.about
      return { ...state, notes: { ...notes, title, author, description } }
    }
    case 'play':
      return { ...state, playing: true, target: 0, pausedFor: undefined }
    case 'pause':
      return { ...state, playing: false, target: 0, pausedFor: change.reason }
    case 'speed':
      return { ...state, speed: change.speed }
    case 'step': {
      const steppers = tick < state.target ? [...state.steppers, session] : [session]
      const target = Math.max(state.target, tick) + change.generations
      return { ...state, playing: false, target, steppers, pausedFor: undefined }
    }
    case 'draw':
    case 'fill':
    case 'wipe':
    case 'move':
      return state
  }
}
