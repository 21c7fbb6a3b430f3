import { causeOf, messageOf, UserError } from '../../../common/errors.ts'
import { parseJson } from '../../../common/json.ts'
import type { Particular } from '../../../common/message.ts'
import { validate } from '../../../common/validate.ts'
import type { ProviderRequest, Turn } from '../../provider/provider.ts'
import type { Case, Mock, MockResponse } from '../cases/case.ts'
import { MockResponse as MockResponseSchema } from '../cases/schema.ts'
import { sideEffects } from '../checks/behaviour-messages.ts'
import { cite } from '../support/text.ts'

function toTurn({ status = 200, headers, body = '' }: MockResponse): Turn {
  const [type, text] = typeof body === 'string' ? ['text/plain', body] : ['application/json', JSON.stringify(body)]
  // A connection that was kept would lead the next case here too.
  const all = new Headers({ 'content-type': `${type}; charset=utf-8`, connection: 'close' })
  for (const [name, value] of Object.entries(headers ?? {})) all.set(name, value)
  return { raw: { status, headers: Object.fromEntries(all), chunks: [text] } }
}

/** A case's stand-ins for HTTP APIs, and the record of their use. */
export class Mocks {
  readonly unused: Set<string>
  /** Requests to a mocked host that no mock fits. */
  readonly strays: string[] = []
  readonly errors: { key: string; error: Particular }[] = []
  readonly #mocks: { key: string; method: string | undefined; url: URL; mock: Mock }[]

  constructor(mocks: Case['mocks'] = {}) {
    this.unused = new Set(Object.keys(mocks))
    this.#mocks = Object.entries(mocks).map(([key, mock]) => {
      const [method, url = ''] = key.split(' ')
      return { key, method, url: new URL(url), mock }
    })
  }

  /** Each as `host:port`. */
  get hosts(): string[] {
    return this.#mocks.map(({ url }) => `${url.hostname}:${url.port || (url.protocol === 'https:' ? 443 : 80)}`)
  }

  /** The first mock that fits answers. A request may have more in its query than the mock names. */
  async answer({ method, path, headers, bytes }: ProviderRequest): Promise<Turn | 'script'> {
    const { pathname, searchParams } = new URL(`http://any${path}`)
    const found = this.#mocks.find(({ url, ...mock }) => {
      const isSamePlace = mock.method === method && url.host === headers.host && url.pathname === pathname
      return isSamePlace && [...url.searchParams].every(([name, value]) => searchParams.has(name, value))
    })
    if (!found) {
      this.strays.push(`${method} ${headers.host}${path}`)
      return toTurn({ status: 404, body: 'The case has no mock for this request.' })
    }
    const { key, mock } = found
    this.unused.delete(key)
    if (typeof mock !== 'function') return mock === 'script' ? mock : toTurn(mock)
    try {
      const body = parseJson(bytes.toString()) ?? bytes.toString()
      const response = await mock({ query: Object.fromEntries(searchParams), headers, body })
      return toTurn(validate(MockResponseSchema, response, sideEffects.mockAnswer()))
    } catch (error) {
      this.errors.push({ key, error: error instanceof UserError ? causeOf(error) : cite(messageOf(error)) })
      return toTurn({ status: 500, body: 'The mock failed.' })
    }
  }
}
