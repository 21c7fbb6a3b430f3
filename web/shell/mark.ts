/** A sailing boat over its keel, in a box of 24 by 24. */
export const MARK =
  'M13 1.5V11h7zM11 4v7H6zM2.5 12.5h19c-1 2.7-3 4-5.5 4H13v3h1.5a1.5 1.5 0 0 1 0 3h-5a1.5 1.5 0 0 1 0-3H11v-3H8c-2.5 0-4.5-1.3-5.5-4z'
