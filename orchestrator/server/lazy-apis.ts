import type { Api, ApiContext } from './route.ts'

type Loader = () => Promise<{ createApi(context: ApiContext): Api | Promise<Api> }>

/** Parts of the API by path prefix. Each loads at its first request, which keeps the proxy quick to start. */
export const lazyApis: Record<string, Loader> = {
  '/api/windtunnel': () => import('./windtunnel-routes.ts'),
  '/api/reprolab': () => import('./reprolab-routes.ts'),
}
