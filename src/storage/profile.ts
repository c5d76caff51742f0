import type { Profile } from '../room/players/players'
import { ProfileSchema } from './layout'
import { readLocal, writeLocal } from './local'

export const loadProfile = (): Profile | undefined => readLocal('profile', ProfileSchema)

export const saveProfile = (profile: Profile): void => void writeLocal('profile', profile)
