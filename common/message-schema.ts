// Apart from message.ts, which the page bundles without Effect.
import * as Schema from 'effect/Schema'

export const MessageSchema = Schema.Struct({
  code: Schema.String,
  particulars: Schema.Record(Schema.String, Schema.Unknown),
  en: Schema.String,
  zh: Schema.String,
}).annotate({ identifier: 'Message' })
