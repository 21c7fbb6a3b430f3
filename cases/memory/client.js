window.__ModuleLoader__.load({
  id: 'dsh-plugin-memory',
  factory(require) {
    const { createElement: h, useEffect, useState } = require('react')

    function apply(ctx) {
      function Facts() {
        const [facts, setFacts] = useState()
        const ask = (method) => void ctx.connection.rpc.call('/memory', method, {}).then(({ value }) => setFacts(value))
        useEffect(() => ask('list'), [])
        const list = h('p', null, facts && (facts.join(', ') || 'Nothing is remembered.'))
        return h('div', null, list, h('button', { onClick: () => ask('forget') }, 'Forget all'))
      }
      const slot = { name: 'settings.section', id: 'memory', order: 50, label: () => 'Memory' }
      ctx.slots.inject(slot.name, () => ctx.slots.register(slot, Facts))
    }

    return { name: 'memory', inject: ['slots', 'connection'], apply }
  },
})
