import type { Hono } from 'hono'
import { lazyApis } from './lazy-apis.ts'
import { type Api, type ApiContext, apiApp, type Route } from './route.ts'

/** The lazily loaded parts of the API. */
export class Apis {
  readonly #context: ApiContext
  readonly #loaded = new Map<string, Promise<{ api: Api; app: Hono }>>()

  constructor(context: ApiContext) {
    this.#context = context
  }

  mount(app: Hono): void {
    for (const prefix of Object.keys(lazyApis)) {
      app.all(`${prefix}/*`, async (c) => (await this.#load(prefix)).app.fetch(c.req.raw, c.env))
    }
  }

  /** Loads every part. */
  async routes(): Promise<Route[]> {
    const parts = await Promise.all(Object.keys(lazyApis).map((prefix) => this.#load(prefix)))
    return parts.flatMap(({ api }) => api.routes)
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#loaded.values()].map(async (part) => (await part).api.close?.()))
  }

  #load(prefix: string): Promise<{ api: Api; app: Hono }> {
    const part = this.#loaded.get(prefix) ?? this.#create(prefix)
    this.#loaded.set(prefix, part)
    return part
  }

  async #create(prefix: string): Promise<{ api: Api; app: Hono }> {
    const module = await (lazyApis[prefix] as (typeof lazyApis)[string])()
    const api = await module.createApi(this.#context)
    return { api, app: apiApp(api.routes) }
  }
}
