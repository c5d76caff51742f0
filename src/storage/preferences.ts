import * as v from 'valibot'
import type { Profile } from '../room/players/players'
import { Colour, Id, Name } from '../timeline/values'

// The 1 in each key is the version of its value.
const PROFILE_KEY = 'lifemesh-1-profile'
const offlineKey = (code: string): string => `lifemesh-1-offline-${code}`

const StoredProfile = v.pipe(v.string(), v.parseJson(), v.object({ id: Id, name: Name, colour: Colour }))

export function loadProfile(): Profile | undefined {
  const profile = v.safeParse(StoredProfile, read(PROFILE_KEY))
  return profile.success ? profile.output : undefined
}

export const saveProfile = (profile: Profile): void => write(PROFILE_KEY, JSON.stringify(profile))

export const loadOnline = (code: string): boolean => read(offlineKey(code)) === null

export const saveOnline = (code: string, online: boolean): void => write(offlineKey(code), online ? null : 'true')

// A browser that forbids storage throws at the mere mention of it. The room's own "not saved" then tells the person.
function read(key: string): string | null {
  try {
    return localStorage.getItem(key)
  } catch {
    return null
  }
}

function write(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(key)
    else localStorage.setItem(key, value)
  } catch {
    // As above.
  }
}
