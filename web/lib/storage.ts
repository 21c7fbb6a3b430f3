/** A browser that blocks storage throws at the mere mention of it. */
export function ifStorageAllowed<Result>(use: () => Result): Result | undefined {
  try {
    return use()
  } catch {
    return undefined
  }
}
