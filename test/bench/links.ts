// The real DSH over real TCP: direct, through Ballast and through each relay. Needs root, iproute2, nftables and sshd.
// LINKS and WAYS in the environment choose some by name, as regular expressions.
import { join } from 'node:path'
import { runTask, SLOW_TOOL, stepsOf } from '../support/links/task.ts'
import { WAYS } from '../support/links/ways.ts'
import { inParallel, printTable, root } from './harness.ts'

const TASKS_AT_ONCE = 12
const LONG_STEPS = [5, 14, 23]
/** At 50 words a second, 32 replies of which three are long. */
const longTask = (words = 600) =>
  stepsOf(Array.from({ length: 32 }, (_, step) => (LONG_STEPS.includes(step) ? words : 40)))
const shortTask = (words = 40) => stepsOf([40, 40, words, 40, 40, 40], { 2: words === 40 ? SLOW_TOOL : undefined })

async function during(step, { when, pause }) {
  await when('began', step)
  await pause(2000)
}

async function after(step, { when, pause }) {
  await when('ended', step)
  await pause(800)
}

async function blackout(seconds, { network, pause }) {
  await network.goDark()
  await pause(seconds * 1000)
  await network.comeBack()
}

const PORTAL = (port) => `require('node:http').createServer((_, response) =>
  response.writeHead(200, { 'content-type': 'text/html', connection: 'close' }).end('<html>Sign in</html>')).listen(${port})`

// Those on which going direct hangs come first, so that the others run meanwhile.
const LINKS = {
  'A new address while a tool runs': {
    steps: shortTask(),
    spoil: (link) => after(2, link).then(() => link.network.changeAddress()),
  },
  'A NAT forgets while a tool runs': {
    steps: shortTask(),
    spoil: (link) => after(2, link).then(() => link.network.forgetConnections()),
  },
  '256 kbit uplink, 5% loss': {
    steps: longTask(),
    spoil: ({ network }) => network.spoilUplink({ kilobits: 256, lossPercent: 5 }),
  },
  'Blackouts of 8, 15, 30 and 20 s': {
    steps: longTask(),
    async spoil(link) {
      for (const [index, seconds] of [8, 15, 30].entries())
        await during(LONG_STEPS[index], link).then(() => blackout(seconds, link))
      await link.when('began', 28)
      await blackout(20, link)
    },
  },
  'One blackout of 90 s': { steps: longTask(), spoil: (link) => during(14, link).then(() => blackout(90, link)) },
  '503s for 160 s': { steps: shortTask(), spoil: (link) => after(2, link).then(() => link.refuse(160_000)) },
  '45 s of sleep, then a new address': {
    steps: longTask(),
    async spoil(link) {
      await during(14, link)
      link.signalClient('SIGSTOP')
      await link.network.goDark()
      await link.network.changeAddress()
      await blackout(45, link)
      link.signalClient('SIGCONT')
    },
  },
  'A captive portal for 40 s': {
    steps: shortTask(),
    async spoil(link) {
      link.startOnRouter(PORTAL)
      await after(2, link)
      await link.network.intercept(true)
      await link.pause(40_000)
      await link.network.intercept(false)
    },
  },
  'Connections reset at 20 s of age': { steps: longTask(800), resetAgesMs: [20_000] },
  'A new address during a reply': {
    steps: shortTask(600),
    spoil: (link) => during(2, link).then(() => link.network.changeAddress()),
  },
  Clean: { steps: longTask() },
  'A 15 s answer, connections of 10 s': { steps: stepsOf([750]), resetAgesMs: [10_000] },
}

const chosen = (table, pattern) => Object.keys(table).filter((name) => new RegExp(pattern ?? '', 'i').test(name))

export async function run() {
  const [links, ways] = [chosen(LINKS, process.env.LINKS), chosen(WAYS, process.env.WAYS)]
  const cells = links.flatMap((link) => ways.map((way) => ({ link, way, text: '' })))
  await inParallel(cells.length, TASKS_AT_ONCE, async (index) => {
    const cell = cells[index]
    const cleanUps = []
    const options = {
      onFinished: (step) => cleanUps.unshift(step),
      argv: [process.execPath, join(root, 'dist/orchestrator/main.js')],
    }
    try {
      const { finished, seconds, tokens, secondsWithoutText, stderr } = await runTask(
        LINKS[cell.link],
        WAYS[cell.way],
        options,
      )
      cell.text = `${finished ? '' : 'fails: '}${Math.round(seconds)} / ${tokens} / ${Math.round(secondsWithoutText)}`
      console.error(`${cell.link}, ${cell.way}: ${cell.text} ${stderr}`)
    } finally {
      for (const step of cleanUps) await step()
    }
  })
  printTable(
    'Seconds / output tokens billed / seconds without text',
    ['Link', ...ways],
    links.map((name) => [name, ...cells.filter(({ link }) => link === name).map(({ text }) => text)]),
  )
}
