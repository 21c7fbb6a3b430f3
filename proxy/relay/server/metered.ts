import type { Route } from '../../flight/transport.ts'

/**
 * Reports the size of each attempt's reply as it arrives. The flight's log would not do: it lacks an unstreamed reply,
 * an error page or a long event until the last byte of it has come.
 */
export function metered(route: Route, onSize: (bytes: number) => void): Route {
  return {
    ...route,
    attempt(sent, context, inspect) {
      let size = 0
      onSize(size)
      return route.attempt(sent, context, (head, hooks) => {
        const inspector = inspect(head, hooks)
        const push = inspector.push.bind(inspector)
        inspector.push = (chunk) => {
          size += chunk.length
          onSize(size)
          return push(chunk)
        }
        return inspector
      })
    },
  }
}
