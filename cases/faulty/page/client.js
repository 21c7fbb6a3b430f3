window.__ModuleLoader__.load({
  id: 'dsh-plugin-faulty-page',
  factory(require) {
    const { createElement, useState } = require('react')

    function Fragile() {
      const [state, setState] = useState({ label: 'Break' })
      return createElement('button', { onClick: () => setState(null) }, state.label)
    }

    const slot = { name: 'conversation.input.dock', id: 'fragile' }
    return {
      inject: ['slots'],
      apply: (ctx) => void ctx.slots.inject(slot.name, () => ctx.slots.register(slot, Fragile)),
    }
  },
})
