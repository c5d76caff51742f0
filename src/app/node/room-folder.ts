import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import writeFileAtomic from 'write-file-atomic'
import type * as Y from 'yjs'
import type { Profile } from '../../room/players/players'
import type { Clock, Storage } from '../../room/ports'
import { FolderStorage } from '../../storage/folder-storage'
import { storeName, ProfileSchema } from '../../storage/layout'
import type { ConfigCopy } from '../site-config'

/** All that a headless player keeps of a room. */
export interface RoomFolder {
  storage: Storage
  profile?: Profile
  saveProfile(profile: Profile): void
  configCopy: ConfigCopy
}

export async function openRoomFolder(dir: string, code: string, doc: Y.Doc, clock: Clock): Promise<RoomFolder> {
  const folder = join(dir, storeName(code))
  const storage = await FolderStorage.open(folder, code, doc, clock)
  const [player, config] = ['player.json', 'config.json'].map((name) => smallFile(join(folder, name)))
  const profile = v.safeParse(v.pipe(v.string(), v.parseJson(), ProfileSchema), player.load())
  return {
    storage,
    profile: profile.success ? profile.output : undefined,
    saveProfile: (changed) => player.save(JSON.stringify(changed)),
    configCopy: config,
  }
}

/** The room runs without it, and its storage is what reports a full disk. */
function smallFile(path: string): ConfigCopy {
  const orNothing = <T>(task: () => T): T | undefined => {
    try {
      return task()
    } catch {
      return undefined
    }
  }
  return {
    load: () => orNothing(() => readFileSync(path, 'utf8')),
    save: (text) => orNothing(() => writeFileAtomic.sync(path, text)),
  }
}

/** For a room that lives only in memory, and so is never saved. */
export const NO_FOLDER: RoomFolder = {
  storage: {
    damagedRows: 0,
    documentBytes: 0,
    snapshots: [],
    saving: { state: () => 'failed', listen() {} },
    readSnapshot: async () => undefined,
    writeSnapshot() {},
    removeSnapshot() {},
    async close() {},
  },
  saveProfile() {},
  configCopy: { load: () => undefined, save() {} },
}
