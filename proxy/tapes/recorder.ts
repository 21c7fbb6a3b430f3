import { access, appendFile, constants, mkdir, readFile } from 'node:fs/promises'
import { errorCode, messageOf, UserError } from '../../common/errors.ts'
import { decodeText, writeAtomically } from '../../common/files.ts'
import type { DeliveredEvent } from '../activity/activity.ts'
import { promptOf } from '../dialects/prompt.ts'
import { payloadsOf } from '../reply/payloads.ts'
import { joinDeltas } from './deltas.ts'
import { HEADING, type Step, stepWriter, tapeFileIn } from './format.ts'
import { rewriteStrings, Surroundings } from './rewrite.ts'
import { secretsIn } from './secrets.ts'
import type { Tape, TapeOptions } from './tape.ts'

const SECRETS_LISTED = 20

async function checkFolder(folder: string): Promise<void> {
  const path = tapeFileIn(folder)
  try {
    await mkdir(folder, { recursive: true })
    await access(folder, constants.W_OK)
    const present = decodeText(await readFile(path))
    if (present && !/A Ballast tape|^step: 1\r?$/m.test(present)) throw new Error('it exists, and is not a tape')
  } catch (cause) {
    if (errorCode(cause) !== 'ENOENT') throw new UserError(`Cannot record to ${path}: ${messageOf(cause)}.`, { cause })
  }
}

/** Records what clients were given, so neither a failed attempt nor the cache shows in a tape. */
export async function openRecorder({ folder, cwd, env, tell }: TapeOptions): Promise<Tape> {
  await checkFolder(folder)
  const path = tapeFileIn(folder)
  const surroundings = new Surroundings(cwd, env)
  const textOf = stepWriter()
  let writing = Promise.resolve()
  let recorded = 0
  let isBroken = false

  function stepOf({ dialect, body, headers, log }: DeliveredEvent): Step {
    const prompt = promptOf(JSON.parse(body.toString()))
    const payloads = payloadsOf(log.read(0, log.length))
    const reply = 'events' in payloads ? { events: joinDeltas(payloads.events) } : payloads
    const step = { number: recorded + 1, format: dialect.name, streamed: 'events' in reply, ...prompt, reply }
    return rewriteStrings(step, surroundings.of(prompt, headers).toTape)
  }

  async function record(delivered: DeliveredEvent): Promise<void> {
    // A later step could name a part of the one that is missing.
    if (isBroken) return
    try {
      const text = textOf(stepOf(delivered))
      // An older tape stays until there is something to put in its place.
      await (recorded === 0 ? writeAtomically(path, HEADING + text) : appendFile(path, text))
      recorded++
    } catch (error) {
      isBroken = true
      tell(`Recording has stopped, and requests go on without it: ${messageOf(error)}`)
    }
  }

  return {
    listen: (activity) =>
      activity.on('delivered', (delivered) => {
        // The reply goes out first.
        writing = writing.then(() => new Promise(setImmediate)).then(() => record(delivered))
      }),
    async finish() {
      await writing
      if (recorded === 0) return { isGood: false, summary: `Nothing was recorded, and ${folder} is as it was.` }
      const secrets = secretsIn(await readFile(path, 'utf8').catch(() => ''))
      const lines = [
        `Recorded ${isBroken ? 'only ' : ''}${recorded} ${recorded === 1 ? 'reply' : 'replies'} in ${path}.`,
        ...(secrets.length > 0
          ? [`Check the tape before you share it. Lines that may hold a secret: ${secrets.length}`]
          : []),
        ...secrets.slice(0, SECRETS_LISTED).map(({ line, name }) => `  ${path}:${line} looks like ${name}`),
      ]
      return { isGood: !isBroken, summary: lines.join('\n') }
    },
  }
}
