import type { Example } from '../../models/examples'
import { ABOUT_FIELDS, type About } from '../../world/pattern'
import { en, type Messages } from './en'

/** Each under its own name for itself. */
export const LANGUAGES = {
  en: { name: 'English', load: () => Promise.resolve(en) },
  es: { name: 'Español', load: async () => (await import('./es')).es },
  fr: { name: 'Français', load: async () => (await import('./fr')).fr },
} satisfies Record<string, { name: string; load(): Promise<Messages> }>

let spoken = $state.raw<Messages>(en)
/** The examples in English, while another language is spoken. */
let originals = $state.raw<readonly Example[]>([])
let wanted = 'en'

/** Every word on the page. Whatever reads one is drawn again when the language changes. */
export const m = new Proxy({} as Messages, { get: (_, key: keyof Messages) => spoken[key] })

export async function speak(language: keyof typeof LANGUAGES): Promise<void> {
  wanted = language
  const [messages, examples] = await Promise.all([
    LANGUAGES[language].load(),
    language === 'en' ? undefined : import('../../models/examples'),
  ])
  if (wanted !== language) return
  spoken = messages
  originals = examples?.EXAMPLES ?? []
}

/** A bundled example speaks the page's language, until someone makes any part of it their own. */
export function translated(about: About): About {
  const { title, author, description } = about
  const isStock = originals.some(({ text }) =>
    ABOUT_FIELDS.every((tag) => text.includes(`<${tag}>${about[tag]}</${tag}>`)),
  )
  const words = (isStock && m.examples[title]) || [title, description]
  return { title: words[0], author, description: words[1] }
}
