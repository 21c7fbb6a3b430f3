export default [
  { name: 'the browser half is missing', plugin: './incomplete', expectFail: 'L0.client' },
  {
    name: 'a file is left out of the package',
    plugin: './incomplete',
    config: { greets: true },
    expectFail: 'L0.package',
  },
  { name: 'a slot crashes on the page', plugin: './page', script: [{ click: 'Break' }], expectFail: 'L2.page' },
  { name: 'a text is not on the page', plugin: './page', script: [{ see: 'Mended' }], expectFail: 'L2.browser' },
]
