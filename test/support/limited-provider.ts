/** Says whether a provider with this limit takes a request now. The result's `done` frees its place. */
export const LIMITS = {
  concurrent(most) {
    let running = 0
    return () => running < most && ++running && { done: () => running-- }
  },
  perWindow(most, windowMs) {
    let [window, taken] = [0, 0]
    return () => {
      const now = Math.floor(Date.now() / windowMs)
      if (now !== window) [window, taken] = [now, 0]
      return taken++ < most && { done: () => {} }
    }
  },
  perSlidingWindow(most, windowMs) {
    const times = []
    return () => !(Date.now() - times.at(-most) < windowMs) && times.push(Date.now()) && { done: () => {} }
  },
}
