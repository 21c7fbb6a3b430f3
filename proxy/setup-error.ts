/** A setting that Ballast cannot work with. The message names it and is fit to show as it is. */
export class SetupError extends Error {}
