import { NO_RELAY } from '../server/relay-choice.ts'
import { parseSshUrl } from '../ssh/address.ts'

/** The `--relay` of the commands that take only SSH, in its usual spelling. */
export function sshRelayFlag(text: string): string {
  return text === NO_RELAY ? text : parseSshUrl(text, '--relay').url.href
}
