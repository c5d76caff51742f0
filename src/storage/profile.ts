import * as v from 'valibot'
import type { Profile } from '../room/players/players'
import { Colour, Id, Name } from '../timeline/values'
import { readLocal, writeLocal } from './local'

export const loadProfile = (): Profile | undefined =>
  readLocal('profile', v.object({ id: Id, name: Name, colour: Colour }))

export const saveProfile = (profile: Profile): void => writeLocal('profile', profile)
