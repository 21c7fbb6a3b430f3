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
} from './windtunnel/cases/case.ts'
export { defineCase } from './windtunnel/cases/case.ts'
export type { CheckId } from './windtunnel/check.ts'
