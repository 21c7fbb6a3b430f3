// The browser half: the label at the composer, and the section in Settings.
// DSH loads it as one classic script, so it can import nothing, and all its names stay inside the factory.
/** @import { ClientContext, SlotProps, Translate } from './types/browser.d.ts' */
/** @import { Flaw, Label, LabelState, Reading } from './types/label.d.ts' */

window.__ModuleLoader__.load({
  id: 'dsh-plugin-ballast',
  factory(load) {
    const { createElement: h, useEffect, useState, useSyncExternalStore } = load('react')

    /** @type {Record<'en' | 'zh', Record<LabelState | 'label' | 'withheld' | 'openPage' | 'askAfresh' | Flaw, string>>} */
    const WORDS = {
      en: {
        label: 'Ballast: {state}',
        online: 'online',
        weak: 'online, after a recent failure',
        replayed: 'replayed from cache',
        recovered: 'recovered on attempt {attempt}',
        unstable: 'network unstable',
        offline: 'network down',
        retrying: 'retrying, attempt {attempt}',
        waitingForNetwork: 'waiting for network, attempt {attempt}',
        waitingForProvider: 'waiting for the provider, attempt {attempt}',
        gaveUp: 'no whole reply came',
        queued: 'waiting for a turn under the provider’s rate limit',
        receiving: 'receiving the reply, about {tokens} tokens so far',
        providerError: 'the provider answered HTTP {status}',
        failed: 'the last request failed',
        cancelled: 'the request was cancelled',
        flawed: 'the last reply {flaw}',
        no_answer: 'has no answer',
        broken_call: 'has a broken tool call',
        missing_call: 'lacks its tool call',
        leaked_call: 'has a tool call as text',
        loop: 'repeats itself',
        forgotten: 'that reply is forgotten. Ask again for a fresh one',
        askAfresh: 'Ask afresh',
        switchedOff: 'switched off. Turn it on in Settings > Ballast',
        bypassed: 'this model does not go through it. Run “ballast doctor”',
        notRunning: 'not running at {address}. Run “ballast setup”, or start DSH with “ballast run -- dsh web”',
        standingBy: 'stopped. It starts with the next request',
        cannotStart: 'could not be started. Run “ballast doctor”',
        removed: 'no longer installed. To undo its set-up, follow ballast/undo.txt in DSH’s home',
        notBallast: 'something else answers at {address}. Check BALLAST_URL',
        needsToken: 'needs its token. Start DSH with BALLAST_TOKEN set',
        badAddress: 'BALLAST_URL must be an http:// address on loopback',
        noHost: 'no word from DSH. Check that it is running, and open it on localhost',
        withheld: 'BALLAST_URL comes from this project’s .env, so its page is not shown here. Set it in your shell.',
        openPage: 'Open the full page',
      },
      zh: {
        label: 'Ballast：{state}',
        online: '在线',
        weak: '在线，刚才出现过故障',
        replayed: '已从缓存重放',
        recovered: '第 {attempt} 次尝试后恢复',
        unstable: '网络不稳定',
        offline: '网络已断开',
        retrying: '正在重试，第 {attempt} 次尝试',
        waitingForNetwork: '等待网络，第 {attempt} 次尝试',
        waitingForProvider: '等待服务商，第 {attempt} 次尝试',
        gaveUp: '未能获得完整的回答',
        queued: '正在服务商的限流队列中等待',
        receiving: '正在接收回答，已收到约 {tokens} 个 token',
        providerError: '服务商返回 HTTP {status}',
        failed: '上一个请求失败',
        cancelled: '请求已取消',
        flawed: '上一条回答{flaw}',
        no_answer: '没有给出答案',
        broken_call: '的工具调用残缺',
        missing_call: '缺少工具调用',
        leaked_call: '把工具调用写进了正文',
        loop: '在不断重复',
        forgotten: '已删除该回答，再次提问即可重新生成',
        askAfresh: '重新生成',
        switchedOff: '已关闭。可在“设置 > Ballast”中开启',
        bypassed: '当前模型未经过 Ballast。请运行“ballast doctor”',
        notRunning: '未在 {address} 运行。请运行“ballast setup”，或用“ballast run -- dsh web”启动 DSH',
        standingBy: '已停止，将在下次请求时启动',
        cannotStart: '无法启动。请运行“ballast doctor”',
        removed: '已被卸载。请按 DSH 主目录下的 ballast/undo.txt 撤销配置',
        notBallast: '{address} 上是其他服务。请检查 BALLAST_URL',
        needsToken: '需要令牌。请设置 BALLAST_TOKEN 后再启动 DSH',
        badAddress: 'BALLAST_URL 必须是本机回环的 http:// 地址',
        noHost: 'DSH 没有响应。请确认它正在运行，并通过 localhost 打开',
        withheld: 'BALLAST_URL 来自本项目的 .env，因此不在这里显示其页面。请改在 shell 中设置。',
        openPage: '打开完整页面',
      },
    }

    /** @type {Record<Label['colour'], string>} */
    const COLOURS = {
      green: 'var(--dsw-alias-state-success-primary, #22c55e)',
      yellow: 'var(--dsw-alias-state-warn-primary, #f59e0b)',
      red: 'var(--dsw-alias-state-error-primary, #ef4444)',
      grey: 'var(--dsw-alias-label-caption, #9ca3af)',
    }

    const STYLES = {
      dock: {
        boxSizing: 'border-box',
        width: '100%',
        maxWidth: 'var(--dsh-composer-card-max-width, 780px)',
        margin: '0 auto',
        padding: '0 16px',
        textAlign: 'right',
      },
      note: { color: 'var(--dsw-alias-label-secondary)', fontSize: 12, lineHeight: '20px' },
      dot: { display: 'inline-block', width: 8, height: 8, marginRight: 6, borderRadius: '50%' },
      action: {
        marginLeft: 8,
        padding: 0,
        border: 0,
        background: 'none',
        textDecoration: 'underline',
        cursor: 'pointer',
      },
      section: { display: 'flex', flexDirection: 'column', gap: 8, height: '100%' },
      heading: { display: 'flex', justifyContent: 'space-between', gap: 16 },
      frame: { flex: 1, width: '100%', minHeight: 420, border: 0 },
    }

    /** @type {Reading} */
    const NO_HOST = {
      label: { colour: 'grey', state: 'noHost' },
      visible: true,
      pollMs: 5000,
      address: '',
      page: 'absent',
    }

    /** @type {(ctx: ClientContext) => 'en' | 'zh'} */
    const languageOf = (ctx) => (ctx.locale.getLocale().active.startsWith('zh') ? 'zh' : 'en')

    /**
     * Undefined stands for the provider of new sessions.
     * @param {ClientContext} ctx
     * @param {string} sessionId
     * @returns {string | undefined}
     */
    function providerOf(ctx, sessionId) {
      try {
        return ctx.get('modelDirectories')?.directoryFor(sessionId).store.getSnapshot().current?.provider
      } catch {
        // From 0.1.5 this throws until DSH's own model picker has opened the session.
        return undefined
      }
    }

    /**
     * The host half has one of these, depending on DSH's release. The one that answered last comes first.
     * @type {[channel: string, endpoint: string][]}
     */
    let routes = [
      ['/api', 'ballast/label'],
      ['/ballast', 'label'],
    ]

    /**
     * @param {ClientContext} ctx
     * @param {string | undefined} sessionId
     * @param {number} [forget] A request whose cached reply is to be forgotten first.
     * @returns {Promise<Reading | undefined>}
     */
    async function askHost(ctx, sessionId, forget) {
      const payload = { provider: sessionId && providerOf(ctx, sessionId), forget, language: languageOf(ctx) }
      for (const route of routes) {
        const answer = await ctx.connection.rpc.call(...route, payload).catch(() => undefined)
        if (!answer?.ok) continue
        routes = [route, ...routes.filter((other) => other !== route)]
        return /** @type {Reading} */ (answer.value)
      }
      return undefined
    }

    /**
     * Polls for as long as the component is shown, at the pace that the last answer gave.
     * @param {ClientContext} ctx
     * @param {string} [sessionId]
     * @param {number} [forget]
     * @returns {Reading | undefined}
     */
    function useReading(ctx, sessionId, forget) {
      /** @type {ReturnType<typeof useState<Reading>>} */
      const [reading, setReading] = useState()
      useEffect(() => {
        let shown = true
        let timer = 0
        /** @param {Reading} last */
        async function poll(last) {
          const answer = await askHost(ctx, sessionId, last === NO_HOST ? forget : undefined).catch(() => undefined)
          if (!shown) return
          const next = answer ?? { ...last, label: NO_HOST.label }
          // The page reconnects by itself, and taking it away would lose its sign-in and what was typed.
          if (last.page === 'ready') next.page = 'ready'
          setReading(next)
          timer = window.setTimeout(() => void poll(next), next.pollMs)
        }
        void poll(NO_HOST)
        return () => {
          shown = false
          window.clearTimeout(timer)
        }
      }, [sessionId, forget])
      return reading
    }

    /**
     * @param {Reading} reading
     * @param {Translate} t
     * @param {'en' | 'zh'} language
     * @returns {unknown}
     */
    function statusLine({ label: { colour, state, localized, flaw, ...numbers }, address }, t, language) {
      const [cause, remedy] = [localized?.cause[language], localized?.remedy?.[language]]
      const title = [cause, remedy].filter(Boolean).join(language === 'zh' ? '' : ' ') || undefined
      // After a final error the user has to act, and must not need to find a tooltip first.
      const advice = { providerError: remedy, gaveUp: title, failed: title }[String(state)]
      return h(
        'span',
        { role: 'status', title, 'data-ballast': colour, style: STYLES.note },
        h('span', { 'aria-hidden': true, style: { ...STYLES.dot, background: COLOURS[colour] } }),
        t('label', { state: t(state, { ...numbers, address, flaw: flaw && t(flaw) }) }),
        advice && h('span', { style: { display: 'block' } }, advice),
      )
    }

    /**
     * @param {ClientContext} ctx
     * @returns {void}
     */
    function apply(ctx) {
      /** @param {() => void} changed */
      const followTheme = (changed) => ctx.on('theme/change', changed)

      /** @param {SlotProps} props */
      function Dock({ t, sessionId }) {
        /** @type {ReturnType<typeof useState<number>>} */
        const [forget, setForget] = useState()
        const reading = useReading(ctx, sessionId, forget)
        if (!reading?.visible) return null
        const { replayId } = reading.label
        const button = {
          type: 'button',
          onClick: () => setForget(Number(replayId)),
          style: { ...STYLES.note, ...STYLES.action },
        }
        return h(
          'div',
          { style: STYLES.dock },
          statusLine(reading, t, languageOf(ctx)),
          replayId && h('button', button, t('askAfresh')),
        )
      }

      /** @param {SlotProps} props */
      function Section({ t }) {
        const reading = useReading(ctx)
        const theme = useSyncExternalStore(followTheme, () => ctx.theme.getTheme().active.colorScheme)
        if (!reading) return null
        const { address, page } = reading
        const lang = languageOf(ctx)
        const link = { href: address, target: '_blank', rel: 'noreferrer', style: { ...STYLES.note, flex: 'none' } }
        const frame = { src: `${address}/?embed=1&lang=${lang}&theme=${theme}`, title: 'Ballast', style: STYLES.frame }
        return h(
          'div',
          { style: STYLES.section },
          h(
            'div',
            { style: STYLES.heading },
            statusLine(reading, t, lang),
            page === 'ready' && h('a', link, t('openPage')),
          ),
          page === 'ready' && h('iframe', frame),
          page === 'withheld' && h('p', { style: STYLES.note }, t('withheld')),
        )
      }

      /**
       * @param {{ name: string, order: number, label?: () => string }} slot
       * @param {(props: SlotProps) => unknown} view
       */
      const fill = (slot, view) =>
        ctx.slots.inject(slot.name, () => ctx.slots.register({ ...slot, id: 'ballast', locale: 'ballast' }, view))

      ctx.effect(() => ctx.locale.register('ballast', WORDS))
      // Above the composer: the dock below it is absent until the first message, when a warning would come too late.
      fill({ name: 'conversation.input.dock', order: -10 }, Dock)
      fill({ name: 'settings.section', order: 50, label: () => 'Ballast' }, Section)
    }

    return { name: 'ballast', inject: ['slots', 'connection', 'locale', 'theme'], apply }
  },
})
