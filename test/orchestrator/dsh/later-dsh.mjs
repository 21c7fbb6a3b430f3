#!/usr/bin/env node
// Stands in for the launcher of DSH 0.1.7, which cannot be installed. It follows that release's source.
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const args = process.argv.slice(2)

function fail(message) {
  console.error(message)
  process.exit(1)
}

function managePlugin([, , profile, verb]) {
  if (profile === 'desktop') fail('error: profile "desktop" is managed exclusively by the Electron application')
  const folder = join(process.env.DSH_HOME, 'profiles', profile)
  const [manifest, patch, link] = ['package.json', 'cordis.patch.yml', 'node_modules/dsh-plugin-ballast'].map((name) =>
    join(folder, name),
  )
  mkdirSync(join(folder, 'node_modules'), { recursive: true })
  if (!existsSync(patch)) writeFileSync(patch, '# Your patches.\n[]\n')
  const before = existsSync(manifest)
    ? JSON.parse(readFileSync(manifest)).dsh.profile.bundles
    : ['@deepseek-ai/dsh-base']
  const bundles = before.filter((name) => name !== 'dsh-plugin-ballast')
  rmSync(link, { force: true })
  if (verb === 'add') {
    symlinkSync(join(import.meta.dirname, '../../../dsh-plugin'), link)
    bundles.push('dsh-plugin-ballast')
  }
  writeFileSync(manifest, JSON.stringify({ dsh: { profile: { bundles } } }))
}

if (args[0] === '--version') console.log(process.env.LATER_VERSION ?? '0.1.7-rc.2')
else if (args[0] === 'plugin') managePlugin(args)
else if (args.includes('--dump-config')) console.log('- id: deepseek-account\n- id: llm-deepseek')
else fail(`dsh: profile "${args[1]}" does not exist`)
