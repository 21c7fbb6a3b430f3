# A Ballast tape. Replaying it runs the tool calls in it: read it as you would a script.
version: 1
---
step: 1
format: chat
model: m
effort: {}
prompt:
  system: ""
  tools: ""
  messages: "1"
parts:
  "1":
    role: user
    content: Say hello
reply:
  events:
    - choices:
        - index: 0
          delta:
            content: Hello from <ballast:workspace>
          finish_reason: stop
---
step: 2
format: chat
model: m
effort: {}
prompt:
  system: ""
  tools: ""
  messages: 1-3
parts:
  "2":
    role: assistant
    content: Hello from <ballast:workspace>
  "3":
    role: user
    content: |-
      Two
      lines
reply:
  events:
    - choices:
        - index: 0
          delta:
            content: Bye
          finish_reason: stop
