<script lang="ts">
  import { THEMES } from '../../storage/preferences'
  import { LANGUAGES, m } from '../messages'
  import { preferences } from '../preferences.svelte'
</script>

<div class="row">
  <label class="field">
    {m.preferences.language}
    <select bind:value={() => preferences.current.language, (language) => preferences.change({ language })}>
      <option value="system">{m.preferences.system}</option>
      {#each Object.entries(LANGUAGES) as [code, { name }] (code)}<option value={code} lang={code}>
          {name}
        </option>{/each}
    </select>
  </label>
  <label class="field">
    {m.preferences.theme}
    <select bind:value={() => preferences.current.theme, (theme) => preferences.change({ theme })}>
      <option value="system">{m.preferences.system}</option>
      {#each THEMES as theme (theme)}<option value={theme}>{m.preferences.themes[theme]}</option>{/each}
    </select>
  </label>
</div>
