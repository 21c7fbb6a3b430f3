// git fails on a GIT_CONFIG_COUNT whose GIT_CONFIG_KEY_n are gone, and their values can be credentials too.
const PRIVATE_NAME = /KEY|PASSWORD|SECRET|TOKEN|^DSH_|^BALLAST_|^GIT_CONFIG_(COUNT|VALUE_)/i

/** The environment for code that is not trusted with credentials. `allow` names the exceptions. */
export function cleanEnvironment(env: NodeJS.ProcessEnv, allow: readonly string[] = []): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => allow.includes(name) || !PRIVATE_NAME.test(name)))
}
