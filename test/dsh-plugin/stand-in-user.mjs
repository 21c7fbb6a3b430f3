// A DSH plugin that lets a test play the user, who answers requests for approval and may press Stop.
export function apply(ctx, { url }) {
  const askTest = (path, body) => fetch(url + path, { method: 'POST', body }).then((response) => response.text())
  ctx.on('approval/request', async ({ agent, reason }) => {
    const answer = await askTest('/approval', reason)
    if (answer !== 'allow-then-stop') return answer
    void askTest('/stop').then(() => agent.cancel({ kind: 'user' }))
    return 'allowed-once'
  })
}
