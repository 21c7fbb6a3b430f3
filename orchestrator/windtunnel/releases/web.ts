/** How to get into `dsh web`, over HTTP and in a browser. */

export interface WebAddress {
  /** From 0.1.2, it holds a token, which DSH exchanges for a cookie. */
  signInUrl: string
  origin: string
}

/** The settings of a user who has seen the notice that covers the page on a first visit. */
export const SEEN_NOTICES = { 'ui-onboarding': { welcomeNoticeVersion: '2026-08-13.1' } }

export const APP = '[data-slot="root"]'
/** On the page while it boots, and for good if a plugin fails to load. */
export const BOOT_SCREEN = '[data-dsh-boot]'
export const BOOT_FAILURE = 'Failed to load plugins'
export const SLOT_CRASH = /^(slot entry|chain selector) crashed/

export function addressIn(line: string): WebAddress | undefined {
  const signInUrl = /dsh web: (http\S+)/.exec(line)?.[1]
  return signInUrl ? { signInUrl, origin: new URL(signInUrl).origin } : undefined
}

export async function signIn({ signInUrl }: WebAddress): Promise<{ cookie: string }> {
  const response = await fetch(signInUrl, { redirect: 'manual' })
  await response.body?.cancel()
  return {
    cookie: response.headers
      .getSetCookie()
      .map((cookie) => cookie.split(';')[0])
      .join('; '),
  }
}

/** The body of a call to `/CHANNEL/METHOD`. */
export function rpcRequest(path: string, payload: unknown): object {
  return { type: 'client-request', rpcId: 'windtunnel', method: path.split('/').slice(2).join('/'), payload }
}

/**
 * A script for the page, which opens a session and records in `windtunnelSlots` the slots that these packages fill.
 * DSH hands React and its table of slots to the module loader before any plugin runs.
 */
export function pageScript(sessionId: string, packages: string[]): string {
  return `(() => {
    if (window !== top) return
    localStorage.setItem('dsh.sessions.current', ${JSON.stringify(JSON.stringify({ sessionId }))})
    Error.stackTraceLimit = 50
    const slots = []
    function watch({ react, '@deepseek-ai/dsh-client-ui-slots': { SlotCore } }) {
      const { register } = SlotCore.prototype
      window.windtunnelSlots = slots
      SlotCore.prototype.register = function (options, View) {
        const { stack } = new Error()
        const caller = /\\/plugins\\/((?!@deepseek-ai\\/dsh-client-(?:runtime|modules)\\/).+?)\\/client\\.js/.exec(stack)?.[1]
        if (!${JSON.stringify(packages)}.includes(caller)) return register.call(this, options, View)
        const slot = { name: options.name, label: options.label, rendered: false }
        slots.push(slot)
        return register.call(this, options, (props) => ((slot.rendered = true), react.createElement(View, props)))
      }
    }
    let loader
    Object.defineProperty(window, '__ModuleLoader__', {
      get: () => loader,
      set(given) {
        const { create } = (loader = given)
        given.create = (options) => (watch(options.staticModules), create.call(given, options))
      },
    })
  })()`
}

export interface Slot {
  name: string
  label?: string
  rendered: boolean
}

/** An expression for the slots that `pageScript` has recorded. */
export const SLOTS = `windtunnelSlots.map(({ label, ...slot }) => ({ ...slot, label: label?.call ? label() : label }))`
