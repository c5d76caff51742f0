<script lang="ts">
  import { visible } from '../../room/players/identity'
  import { fromHex, toHex } from '../../world/colour'
  import { LIMITS } from '../../world/limits'
  import { m } from '../messages'
  import Failure from '../parts/Failure.svelte'
  import { getRoomParts } from '../room/context'

  const { room, facts } = getRoomParts()
  const { name, colour } = $derived(facts.attendees[0])
  let error = $state<unknown>()
  let wasAdjusted = $state(false)

  function change(apply: () => void): void {
    try {
      apply()
    } catch (cause) {
      error = cause
    }
  }

  function recolour(field: HTMLInputElement): void {
    const taken = toHex(visible(fromHex(field.value)))
    wasAdjusted = taken !== field.value
    room.setColour((field.value = taken))
  }
</script>

<div class="row" oninput={() => (error = undefined)}>
  <input
    type="color"
    aria-label={m.people.yourColour}
    value={colour}
    onchange={({ currentTarget }) => change(() => recolour(currentTarget))}
  />
  <input
    type="text"
    aria-label={m.people.yourName}
    maxlength={LIMITS.nameLength}
    value={name}
    onchange={({ currentTarget }) => change(() => room.setName(currentTarget.value))}
  />
</div>
<Failure {error} />
{#if wasAdjusted}<p class="muted" role="status">{m.people.colourAdjusted}</p>{/if}
