import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite'
import type { SqliteDriver } from '@keyv/sqlite'

/** Node's SQLite for @keyv/sqlite. Its own driver compiles every statement anew, which costs more than running it. */
export const sqliteDriver: SqliteDriver = {
  name: 'custom',
  connect: async ({ filename, busyTimeout = 0 }) => {
    const database = new DatabaseSync(filename, { timeout: busyTimeout })
    const statements = new Map<string, StatementSync>()
    try {
      database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL')
    } catch (error) {
      database.close()
      throw error
    }
    return {
      query: async (sql, ...values) => {
        const statement = statements.get(sql) ?? database.prepare(sql)
        statements.set(sql, statement)
        return statement.all(...(values as SQLInputValue[]))
      },
      close: async () => database.close(),
    }
  },
}
