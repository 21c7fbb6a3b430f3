import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { scratchFolder } from './paths.ts'

/** A self-signed certificate for 127.0.0.1, provider.test and DeepSeek's API. */
export async function makeCertificate() {
  const cwd = scratchFolder()
  const subject = [
    '-subj',
    '/CN=provider.test',
    '-addext',
    'subjectAltName=DNS:provider.test,DNS:api.deepseek.com,IP:127.0.0.1',
  ]
  await execa(
    'openssl',
    [
      'req',
      '-x509',
      '-newkey',
      'ec',
      '-pkeyopt',
      'ec_paramgen_curve:P-256',
      '-nodes',
      '-days',
      '2',
      '-keyout',
      'key.pem',
      '-out',
      'cert.pem',
      ...subject,
    ],
    { cwd },
  )
  const [certFile, keyFile] = [join(cwd, 'cert.pem'), join(cwd, 'key.pem')]
  return { certFile, keyFile, cert: readFileSync(certFile), key: readFileSync(keyFile) }
}
