// The plugin in Ballast's own windtunnel, where it finds no server and has no token.
const plugin = '../../dsh-plugin'
const env = { BALLAST_URL: 'http://127.0.0.1:1' }
const refusal = { status: 401, body: { error: { code: 'unauthorized', message: 'No token.' } } }

const common = {
  plugin,
  env,
  tools: [
    'windtunnel_run',
    'reprolab_start',
    'reprolab_set_test',
    'reprolab_verify_red',
    'reprolab_set_fix',
    'reprolab_verify_green',
    'reprolab_verify_regression',
    'reprolab_report',
    'reprolab_status',
    'reprolab_abort',
  ],
  script: [{ call: 'reprolab_status', args: {} }, { say: 'done' }],
  expect: { results: [{ isError: true, text: /BALLAST_TOKEN is not set.*ballast run -- dsh web/ }] },
}

export default [
  {
    ...common,
    name: 'keeps the contract headless',
    optionalServices: ['connection'],
    inject: { arguments: true, exception: true },
  },
  { ...common, name: 'keeps the contract in the web profile', profile: 'web' },
  {
    plugin,
    env,
    name: 'the label says that the server wants a token',
    mocks: Object.fromEntries(
      ['status', 'activity', 'params'].map((name) => [`GET ${env.BALLAST_URL}/api/weaknet/${name}`, refusal]),
    ),
    script: [
      { see: /^Ballast: needs its token/ },
      { click: 'Settings' },
      { click: 'Ballast' },
      { rpc: '/ballast/label', result: { text: /"needsToken"/ } },
    ],
  },
]
