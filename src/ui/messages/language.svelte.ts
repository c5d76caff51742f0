import { en } from './en'

/** Another language is another folder with a value of this type. */
export type Messages = typeof en

/** Each under its own name for itself. */
export const LANGUAGES = {
  en: { name: 'English', load: () => Promise.resolve(en) },
  es: { name: 'Español', load: async () => (await import('./es')).es },
  fr: { name: 'Français', load: async () => (await import('./fr')).fr },
} satisfies Record<string, { name: string; load(): Promise<Messages> }>

let spoken = $state.raw<Messages>(en)
let wanted = 'en'

/** Every word on the page. Whatever reads one is drawn again when the language changes. */
export const m = new Proxy({} as Messages, { get: (_, key: keyof Messages) => spoken[key] })

export async function speak(language: keyof typeof LANGUAGES): Promise<void> {
  wanted = language
  const messages = await LANGUAGES[language].load()
  if (wanted === language) spoken = messages
}
