# With a later version, every streamed reply is a 500.
overrides:
  "@hono/node-server": 1.14.1
allowBuilds:
  "@portkey-ai/gateway": false
