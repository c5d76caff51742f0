import { openDB, wrap, type DBSchema, type IDBPDatabase } from 'idb'
import { IndexeddbPersistence } from 'y-indexeddb'
import * as Y from 'yjs'
import { rewriteStrandedRecords } from './salvage'

/** The two stores that y-indexeddb makes. */
export interface RoomStores extends DBSchema {
  updates: { key: number; value: Uint8Array }
  custom: { key: string; value: unknown }
}

export interface Database {
  stores: IDBPDatabase<RoomStores>
  persistence: IndexeddbPersistence
  damagedRows: number
  /** Whether the document now holds records that no row does. */
  salvaged: boolean
}

const UNREADABLE = new Uint8Array()

/** The 1 is the version of the layout. */
export const databaseName = (code: string): string => `lifemesh-1-${code}`

/** Opens a room's database and reads it into the document, as far as it can be read. Writing is left to the caller. */
export async function openDatabase(name: string, doc: Y.Doc): Promise<Database> {
  const { rows, damagedRows } = await setAsideDamagedRows(name)
  const persistence = new IndexeddbPersistence(name, doc)
  // Its own writer cannot say whether a write succeeded, and throws inside the document once the database has closed.
  doc.off('update', persistence._storeUpdate)

  // `whenSynced` never settles if a row throws, but the transaction that applies the rows always ends.
  const applied = new Promise<void>((resolve) => {
    const check = ({ origin }: Y.Transaction): void => {
      if (origin !== persistence) return
      doc.off('afterTransaction', check)
      resolve()
    }
    doc.on('afterTransaction', check)
  })
  const stores = wrap(await persistence._db) as IDBPDatabase<RoomStores>
  await Promise.race([applied, new Promise((_, reject) => stores.addEventListener('abort', reject, { once: true }))])
  const unappliedRows = persistence.synced ? 0 : rows.filter((row) => !tryApply(doc, row, persistence)).length
  return { stores, persistence, damagedRows: damagedRows + unappliedRows, salvaged: rewriteStrandedRecords(doc) }
}

/** One row that does not decode would keep y-indexeddb from every later one. It is moved out of the way, not deleted. */
async function setAsideDamagedRows(name: string): Promise<{ rows: Uint8Array[]; damagedRows: number }> {
  const stores = await openDB<RoomStores>(name, undefined, {
    upgrade(created) {
      created.createObjectStore('updates', { autoIncrement: true })
      created.createObjectStore('custom')
    },
  })
  try {
    const keys = await stores.getAllKeys('updates')
    // One by one, because a value that the browser itself cannot read fails any request that includes it.
    const rows = await Promise.all(keys.map((key) => stores.get('updates', key).catch(() => UNREADABLE)))
    const damaged = keys
      .map((key, i) => ({ key, row: rows[i] }))
      .filter(({ row }) => row !== undefined && !decodes(row))
    for (const { key, row } of damaged) {
      const move = stores.transaction(['updates', 'custom'], 'readwrite')
      await Promise.all([
        move.objectStore('custom').put(row, `damaged/${key}`),
        move.objectStore('updates').delete(key),
        move.done,
      ]).catch(() => undefined)
    }
    return {
      rows: rows.filter((row) => row !== undefined).filter((row) => !damaged.some((bad) => bad.row === row)),
      damagedRows: damaged.length,
    }
  } finally {
    stores.close()
  }
}

function decodes(row: Uint8Array): boolean {
  try {
    Y.decodeUpdate(row)
    return row instanceof Uint8Array
  } catch {
    return false
  }
}

function tryApply(doc: Y.Doc, row: Uint8Array, origin: unknown): boolean {
  try {
    Y.applyUpdate(doc, row, origin)
    return true
  } catch {
    return false
  }
}
