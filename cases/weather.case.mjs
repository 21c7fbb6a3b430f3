import { defineCase } from 'dsh-ballast'

export default defineCase({
  name: 'the tool passes on what the API says',
  plugin: './weather.mjs',
  mocks: {
    'GET https://weather.example/now?city=Oslo': { body: { degrees: -3 } },
    'GET https://weather.example/now': ({ query }) => ({ status: 404, body: { error: `${query.city} is unknown` } }),
  },
  script: [
    { call: 'weather', args: { city: 'Oslo' } },
    { call: 'weather', args: { city: 'Atlantis' } },
  ],
  expect: { results: [{ text: '-3 °C' }, { isError: true, text: /Atlantis is unknown/ }] },
})
