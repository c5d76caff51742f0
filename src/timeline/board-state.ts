import { FIRST_SETUP } from '../models'
import type { Setup } from '../world/world'
import type { Edit } from './edit'
import type { Change, Speed } from './records'

/** What can be known of a board from its edits alone, without computing its cells. */
export interface BoardState {
  readonly setup: Setup
  readonly playing: boolean
  readonly speed: Speed
  /** The tick that a step runs to. */
  readonly target: number
  /** The sessions that asked for those steps. Their later edits wait for the target. */
  readonly steppers: readonly string[]
  readonly pausedFor?: 'outOfMemory'
}

export const FIRST_STATE: BoardState = { setup: FIRST_SETUP, playing: false, speed: 1, target: 0, steppers: [] }

export const isRunning = (state: BoardState, tick: number): boolean => state.playing || tick < state.target

/** Whether a change was made for the model that the board now has. */
export const fits = (change: Change, state: BoardState): boolean =>
  !('model' in change) || change.model === state.setup.model

/** `restored` is the state at the position that a restore names. */
export function stateAfter(state: BoardState, { change, session }: Edit, tick: number, restored = state): BoardState {
  switch (change.kind) {
    case 'load':
      return { ...state, setup: change.setup }
    case 'restore':
      return { ...state, setup: restored.setup }
    case 'set':
      return { ...state, setup: { ...state.setup, parameters: { ...state.setup.parameters, ...change.parameters } } }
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
    case 'clear':
    case 'fill':
      return state
  }
}
