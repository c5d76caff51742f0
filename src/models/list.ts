import type { Model } from '../world/model'
import { ants } from './ants'
import { asyncLife } from './async-life'
import { fire } from './fire'
import { life } from './life'
import { percolation } from './percolation'
import { rps } from './rps'
import { sand } from './sand'
import { segregation } from './segregation'
import { sugarscape } from './sugarscape'
import { table } from './table'
import { wator } from './wator'

/** Every revision of every model, in the order of the page's list, and the newest revision of each first. */
export const MODELS: readonly Model[] = [
  life,
  asyncLife,
  fire,
  percolation,
  segregation,
  wator,
  sand,
  rps,
  ants,
  table,
  sugarscape,
]
