<script lang="ts">
  import type { Lifemesh } from '../../app/lifemesh'
  import { thirdParties } from '../../net/site-config'
  import { m } from '../messages'
  import Switch from '../parts/Switch.svelte'

  let { lifemesh, checked = $bindable() }: { lifemesh: Lifemesh; checked: boolean } = $props()
  const id = $props.id()
</script>

<div>
  <Switch label={m.internet.label} aria-describedby={id} bind:checked />
  <p {id} class="note">
    {#await lifemesh.config then config}
      {const { brokers, ice } = $derived(thirdParties(config))}
      {#if brokers.length + ice.length > 0}{m.internet.contacts([...brokers, ...ice].join(', '))}{/if}
      {#if brokers.length === 0}{m.internet.noBrokers}{/if}
    {/await}
  </p>
</div>

<style>
  p {
    margin-top: 4px;
    overflow-wrap: anywhere;
  }
</style>
