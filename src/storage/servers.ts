// What this device keeps of the servers that it uses.
import * as v from 'valibot'
import { readLocal, writeLocal } from './local'

/** Apart from the preferences, so that no password leaves in their file. */
export const loadOwnIce = (): string[] => readLocal('ice', v.array(v.string())) ?? []

export const saveOwnIce = (addresses: string[]): void =>
  void writeLocal('ice', addresses.length ? addresses : undefined)

/** The last good `config.json` of the site at a path, for when the site is out of reach. */
export const loadConfigCopy = (path: string): string | undefined => readLocal(`config-${path}`, v.string())

export const saveConfigCopy = (path: string, text: string): void => void writeLocal(`config-${path}`, text)
