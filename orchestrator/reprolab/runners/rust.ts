import { parse } from 'smol-toml'
import type { Runner } from './runner.ts'

const TEST_KEYS = /^(test|lib\.(test|doctest|harness)|package\.autotests|profile\.test)(\.|$)/

export const rust: Runner = {
  files: {},
  manifests: { 'Cargo.toml': { parse, isTestKey: (key) => TEST_KEYS.test(key) } },
  // With one target folder, the tree without the fix could run the binary of the tree with it.
  withheld: /^CARGO_TARGET_DIR$/,
}
