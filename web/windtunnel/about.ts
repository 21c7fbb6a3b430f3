import type { WindtunnelAbout } from '../api/shapes.ts'
import { useResource } from '../api/use-resource.ts'

export function useAbout(): WindtunnelAbout | undefined {
  return useResource<WindtunnelAbout>('/api/windtunnel/about').data
}
