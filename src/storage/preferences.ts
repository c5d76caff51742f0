import * as v from 'valibot'
import { LookSchema, SpeedSchema } from '../timeline/values'
import { Id, whole } from '../timeline/values'
import { excerpt, problem } from '../world/problem'
import { readLocal, writeLocal } from './local'

export const THEMES = ['light', 'dark', 'contrast'] as const
export const MOST_FADE = 50

/** A person chooses colours and shapes, but no images. */
export const Looks = v.array(v.omit(LookSchema, ['image']))

const PreferencesSchema = v.object({
  theme: v.optional(v.picklist(['system', ...THEMES]), 'system'),
  language: v.optional(v.picklist(['system', 'en', 'es', 'fr']), 'system'),
  /** Of a new board. Null leaves it to the model. */
  speed: v.optional(v.nullable(SpeedSchema), null),
  gridLines: v.optional(v.boolean(), true),
  /** Over how many generations a dead cell fades. */
  fade: v.optional(whole(0, MOST_FADE), 0),
  byState: v.optional(v.boolean(), false),
  /** For each model. */
  looks: v.optional(v.record(Id, Looks), {}),
})
export type Preferences = v.InferOutput<typeof PreferencesSchema>

export const usualPreferences = (): Preferences => v.parse(PreferencesSchema, {})

export const loadPreferences = (): Preferences => readLocal('preferences', PreferencesSchema) ?? usualPreferences()

export const savePreferences = (preferences: Preferences): void => void writeLocal('preferences', preferences)

const FileSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(1), lifemeshPreferences: PreferencesSchema }),
)

export const preferencesFile = (preferences: Preferences): string =>
  `${JSON.stringify({ version: 1, lifemeshPreferences: preferences }, null, 2)}\n`

export function readPreferencesFile(text: string): Preferences {
  const file = v.safeParse(FileSchema, text)
  if (file.success) return file.output.lifemeshPreferences
  const name = /^lifemeshPreferences\.(.+)/.exec(v.getDotPath(file.issues[0]) ?? '')?.[1]
  throw name ? problem('badPreference', { name: excerpt(name) }) : problem('badPreferences')
}
