<script lang="ts">
  import { Switch } from 'bits-ui'

  let {
    label,
    checked = $bindable(),
    describedBy,
  }: { label: string; checked: boolean; describedBy?: string } = $props()
</script>

<label class="row">
  {label}
  <Switch.Root class="switch" type="button" aria-describedby={describedBy} bind:checked>
    <Switch.Thumb class="thumb" />
  </Switch.Root>
</label>

<style>
  label {
    justify-content: space-between;
    font-weight: 600;

    :global {
      .switch {
        justify-content: start;
        width: 40px;
        min-height: 24px;
        padding: 3px;
        border-radius: 99px;
        background: var(--muted);
      }

      .switch[data-state='checked'] {
        justify-content: end;
        background: var(--accent);
      }

      .thumb {
        width: 18px;
        height: 18px;
        border-radius: 50%;
        background: var(--panel);
      }
    }
  }
</style>
