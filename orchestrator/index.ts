export type {
  Call,
  CallResult,
  Case,
  EventExpectation,
  Expectations,
  Injections,
  Patch,
  ResultExpectation,
  Row,
  SentExpectation,
  Step,
  Text,
} from './windtunnel/case.ts'
export { defineCase } from './windtunnel/case.ts'
export type { CheckId } from './windtunnel/check.ts'
