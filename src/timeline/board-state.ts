import { FIRST_SETUP, withGrid, withParameters } from '../models'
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
  readonly playing: boolean
  readonly speed: Speed
  /** The tick that a step runs to. */
  readonly target: number
  /** The sessions that asked for those steps. Their later edits wait for the target. */
  readonly steppers: readonly string[]
  readonly pausedFor?: 'outOfMemory'
}

export const FIRST_STATE: BoardState = {
  setup: FIRST_SETUP,
  notes: NO_NOTES,
  origin: '',
  playing: false,
  speed: 1,
  target: 0,
  steppers: [],
}

export const isRunning = (state: BoardState, tick: number): boolean => state.playing || tick < state.target

/** Whether a change suits the model, grid and states that the board now has. */
export function fits(change: Change, { setup }: BoardState): boolean {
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
  switch (change.kind) {
    case 'load':
      return { ...state, setup: change.setup, notes: change.notes ?? NO_NOTES, origin: id }
    case 'clear':
      return { ...state, origin: id }
    case 'restore':
      return { ...state, setup: restored.setup, notes: restored.notes, origin: restored.origin }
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
      return state
  }
}
