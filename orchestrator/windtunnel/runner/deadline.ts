export const TIMED_OUT: unique symbol = Symbol('timed out')

/** Stops waiting for work in another process. It is for the caller to end that process. */
export async function within<Result>(ms: number, work: Promise<Result>): Promise<Result | typeof TIMED_OUT> {
  const expiry = Promise.withResolvers<typeof TIMED_OUT>()
  const timer = setTimeout(expiry.resolve, ms, TIMED_OUT)
  try {
    return await Promise.race([work, expiry.promise])
  } finally {
    clearTimeout(timer)
  }
}
