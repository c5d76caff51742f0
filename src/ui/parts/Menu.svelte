<script lang="ts" module>
  import type { LucideIcon } from '@lucide/svelte'

  export type Item = [
    icon: LucideIcon,
    label: string,
    action: () => unknown,
    more?: { disabled?: boolean; key?: string },
  ]
</script>

<script lang="ts">
  import { DropdownMenu } from 'bits-ui'
  import { attempt } from '../notices'
  import IconButton from './IconButton.svelte'

  interface Props {
    icon: LucideIcon
    label: string
    groups: Item[][]
    side?: 'top' | 'right' | 'bottom'
  }

  let { icon, label, groups, side = 'bottom' }: Props = $props()
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger>
    {#snippet child({ props })}<IconButton {...props} {icon} {label} />{/snippet}
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content
      class="menu panel"
      {side}
      align="start"
      sideOffset={12}
      alignOffset={-4}
      collisionPadding={8}
      preventScroll={false}
    >
      {#snippet child({ wrapperProps, props })}
        <div {...wrapperProps}>
          <!-- A long menu scrolls, so it must be able to take the focus itself. -->
          <div {...props} role="menu" tabindex="0">
            {#each groups as items, i (i)}
              {#if i > 0}<hr />{/if}
              {#each items as [Icon, label, action, { disabled, key } = { }], j (j)}
                <DropdownMenu.Item class="menu-item row" {disabled} title={key} onSelect={() => attempt(action)}>
                  <Icon />{label}
                </DropdownMenu.Item>
              {/each}
            {/each}
          </div>
        </div>{/snippet}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  hr {
    margin: 6px 4px;
  }

  :global {
    .menu {
      z-index: 2;
      max-height: var(--bits-floating-available-height);
      padding: 6px;
      outline: none;
      overflow: auto;
    }

    .menu-item.row {
      gap: 12px;
      padding: 7px 20px 7px 10px;
      border-radius: 8px;
      outline: none;
      cursor: pointer;

      &[data-highlighted] {
        background: var(--hover);
      }

      &[data-disabled] {
        opacity: 0.5;
        cursor: default;
      }

      svg {
        color: var(--muted);
      }
    }
  }
</style>
