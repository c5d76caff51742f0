<!-- All that a host can do. In a room of equals, it offers to make one. -->
<script lang="ts">
  import { Copy, FolderDown, LayoutGrid, LocateFixed, MonitorSmartphone, Presentation } from '@lucide/svelte'
  import type { Switches } from '../../room/lesson'
  import { LIMITS } from '../../world/limits'
  import { m } from '../messages'
  import { attempt } from '../notices'
  import Modal from '../parts/Modal.svelte'
  import Switch from '../parts/Switch.svelte'
  import { getRoomParts } from '../room/context'
  import { collect, gather, handOut } from './actions'
  import Composer from './Composer.svelte'
  import RoleMenu from './RoleMenu.svelte'

  const parts = getRoomParts()
  const { lifemesh, room, facts, dialogs } = parts
  const { switches, people, knocking, audience } = $derived(facts)
  const hasHandedOut = $derived(facts.boards.some(({ owner }) => owner))

  async function showJoinScreen(): Promise<void> {
    dialogs.open('joinScreen')
    await room.lesson.set('asksNames', true)
  }

  const actions = $derived([
    [Presentation, m.lesson.joinScreen, showJoinScreen, true],
    [LocateFixed, m.lesson.gather, () => gather(parts), true],
    [Copy, m.lesson.handOut, () => handOut(parts), true],
    [LayoutGrid, m.lesson.showWall, () => dialogs.open('wall'), hasHandedOut],
    [FolderDown, m.lesson.collect, () => collect(room), hasHandedOut],
    [MonitorSmartphone, m.lesson.otherDevice, () => dialogs.open('hostElsewhere'), true],
  ] as const)
</script>

<Modal title={m.lesson.title} isWide={!!switches} onclose={dialogs.close}>
  <div class={{ columns: switches }}>
    <div class="stack">
      <label class="field">
        {m.lesson.roomName}
        <input
          type="text"
          maxlength={LIMITS.nameLength}
          value={facts.name}
          onchange={({ currentTarget: { value } }) => attempt(() => room.rename(value))}
        />
      </label>
      {#if !switches}
        <p>{m.lesson.noHost}</p>
        <button class="primary" onclick={() => attempt(() => lifemesh.continueAfresh())}>
          {m.lesson.continueHosted}
        </button>
      {:else}
        <div class="actions">
          {#each actions as [Icon, label, action, isPossible], i (i)}
            <button class="outlined" disabled={!isPossible} onclick={() => attempt(action)}><Icon />{label}</button>
          {/each}
        </div>
        {#each Object.entries(m.lesson.switches) as [key, label] (key)}
          {const name = $derived(key as keyof Switches)}
          <Switch {label} bind:checked={() => switches[name], (on) => attempt(() => room.lesson.set(name, on))} />
        {/each}
        <Composer label={m.lesson.toAll} isToAll />
      {/if}
    </div>
    {#if switches}
      <section>
        <h3>{m.lesson.people}</h3>
        <ul>
          {#each knocking as { id, name } (id)}
            <li class="row">
              <span>{m.roles.knocks(name)}</span>
              <button class="primary" onclick={() => attempt(() => room.admit(id))}>{m.roles.admit}</button>
            </li>
          {/each}
          {#each people.filter(({ id }) => !audience.includes(id)) as { id, name, role, present } (id)}
            <li class="row">
              <span>
                <bdi>{name}</bdi> <small class="muted">{m.roles.names[role]}{present ? '' : `, ${m.roles.away}`}</small>
              </span>
              <RoleMenu {id} {name} {role} />
            </li>
          {/each}
        </ul>
        {#if audience.length > 0}<p class="muted">{m.roles.audience(audience.length)}</p>{/if}
      </section>
    {/if}
  </div>
</Modal>

<style>
  .columns {
    display: flex;
    flex-wrap: wrap;
    gap: 16px 32px;
    align-items: start;

    > div {
      flex: 3 1 380px;
    }
  }

  section {
    flex: 2 1 240px;
  }

  .actions {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
    gap: 8px;

    button {
      justify-content: start;
      min-height: 48px;
      text-align: start;
    }
  }

  ul {
    padding: 0;
  }

  li {
    justify-content: space-between;
    min-height: var(--control);
    overflow-wrap: anywhere;
  }

  bdi {
    white-space: normal;
  }
</style>
