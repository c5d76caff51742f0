import { mount } from 'svelte'
import App from './App.svelte'
import { speak } from './messages'
import { preferences } from './preferences.svelte'
import './theme.css'

document.documentElement.dataset.theme = preferences.theme
// A language that cannot be loaded is tried again, and reported, by the page itself.
await speak(preferences.language).catch(() => undefined)
mount(App, { target: document.body })
