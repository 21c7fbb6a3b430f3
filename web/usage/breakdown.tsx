import type { VNode } from 'preact'
import type { UsageReport } from '../api/shapes.ts'
import { moment } from '../lib/format.ts'
import { costOf, KINDS, marked } from './amounts.ts'
import { words } from './words.ts'

const ROWS_SHOWN = 100

export function Breakdown({ report: { by, groups } }: { report: UsageReport }): VNode {
  const t = words()
  const rows = (by === 'day' ? [...groups].reverse() : groups).slice(0, ROWS_SHOWN)
  return (
    <div class="usage-table" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {[t.groupings[by], ...KINDS.map((kind) => t.kinds[kind]), t.cost].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, lastAt, totals, estimated }) => (
            <tr key={key}>
              <th scope="row">
                {key ?? t.unnamed}
                {by === 'session' && <span class="detail">{moment(lastAt)}</span>}
              </th>
              {KINDS.map((kind) => (
                <td key={kind}>{marked(totals[kind], estimated[kind] > 0)}</td>
              ))}
              <td>{costOf(totals)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {groups.length > rows.length && (
        <p class="empty">
          {t.more(groups.length - rows.length)} <code>ballast usage --by {by}</code>
        </p>
      )}
    </div>
  )
}
