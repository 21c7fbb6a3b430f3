import { render } from 'preact'
import { startSession } from './api/session.ts'
import { query } from './lib/address.ts'
import { App } from './shell/app.tsx'

document.documentElement.dataset.theme = query.get('theme') ?? 'system'
await startSession()
render(<App />, document.body)
