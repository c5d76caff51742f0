<script lang="ts">
  import type { Lifemesh } from '../app/lifemesh'
  import { m } from './messages'
  import Form from './parts/Form.svelte'

  let { lifemesh, onjoined }: { lifemesh: Lifemesh; onjoined?: () => void } = $props()
  let code = $state('')
</script>

<Form action={() => lifemesh.open(code).then(onjoined)}>
  <div class="row">
    <input
      type="text"
      class="mono"
      aria-label={m.join.label}
      placeholder={m.join.placeholder}
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      bind:value={code}
    />
    <button class="outlined">{m.join.submit}</button>
  </div>
</Form>
