import type { Speed } from '../../timeline/values'

/** The stops of the speed slider. Scripts may set any speed between them. */
export const SPEEDS: readonly Speed[] = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 30, 60, 120, 250, 1000, 'max']

export const stopOf = (speed: Speed): number =>
  SPEEDS.findIndex((stop) => stop === 'max' || (speed !== 'max' && stop >= speed))

export const speedBeside = (speed: Speed, stops: number): Speed => SPEEDS[stopOf(speed) + stops] ?? speed
