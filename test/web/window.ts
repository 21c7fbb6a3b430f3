// The little of a window that the page's modules touch as they load. Import this before them.
import { vi } from 'vitest'

vi.stubGlobal('location', { search: '?lang=en', hash: '' })
vi.stubGlobal('localStorage', undefined)
vi.stubGlobal('addEventListener', () => {})
