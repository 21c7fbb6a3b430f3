import { hash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import type { Context } from 'hono'

/** DSH's Settings shows the page in a frame, in a browser or in its desktop app. A policy cannot name [::1]. */
const DSH_ORIGINS = 'http://127.0.0.1:* http://localhost:* dsh-app://app'

interface Page {
  html: string
  policy: string
}

/** A checkout builds the page from its source, so that it is never stale. The package holds the result. */
async function readHtml(): Promise<string> {
  const web = new URL('../../web/', import.meta.url)
  if (!import.meta.url.endsWith('.ts')) return readFile(new URL('index.html', web), 'utf8')
  const { buildPage }: typeof import('../../web/build.ts') = await import(new URL('build.ts', web).href)
  return buildPage()
}

/** Allows the page's one script and one style sheet, and requests to this server. No text can become markup. */
function policyFor(html: string): string {
  const hashOf = (element: RegExp): string => `'sha256-${hash('sha256', element.exec(html)?.[1] ?? '', 'base64')}'`
  return [
    "default-src 'none'",
    `script-src ${hashOf(/<script type="module">(.*?)<\/script>/s)}`,
    `style-src ${hashOf(/<style>(.*?)<\/style>/s)}`,
    'img-src data:',
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    `frame-ancestors ${DSH_ORIGINS}`,
    "require-trusted-types-for 'script'",
  ].join('; ')
}

let page: Promise<Page> | undefined

/** The page is one document that holds no data, so it can also be the body of the 401 that asks for a sign-in. */
export async function sendPage(c: Context, status: 200 | 401 = 200): Promise<Response> {
  page ??= readHtml().then((html) => ({ html, policy: policyFor(html) }))
  const { html, policy } = await page
  return c.html(html, status, {
    'content-security-policy': policy,
    'cache-control': 'no-store',
    'referrer-policy': 'no-referrer',
    'x-content-type-options': 'nosniff',
    ...(status === 401 && { 'www-authenticate': 'Bearer' }),
  })
}
