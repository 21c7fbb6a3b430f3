/** L1: the tools keep their contract with DSH and with the provider. */
import type { Message } from '../../../common/message.ts'
import type { Case } from '../cases/case.ts'
import { type Check, type CheckFinding, check, fail, warn } from '../check.ts'
import type { Catalogue, Tool } from '../probe/protocol.ts'
import { type Playback, textsOf } from '../script/playback.ts'
import { cite, show, suggest } from '../support/text.ts'
import { contract } from './contract-messages.ts'
import { checkHooks } from './hooks.ts'
import { parameterFindings } from './parameters.ts'

/** What DeepSeek, OpenAI and Anthropic all accept. */
const TOOL_NAME = /^[\w-]{1,64}$/

export function toolsUnderTest(definition: Case, { tools }: Catalogue): Tool[] {
  return tools.filter(({ name }) => definition.tools?.includes(name) ?? true)
}

function registeredFindings(definition: Case, { tools }: Catalogue): CheckFinding[] {
  const names = tools.map(({ name }) => name)
  const advice = (name: string): Message => suggest(name, names) ?? contract.registerIt()
  const missing = (definition.tools ?? []).filter((name) => !names.includes(name))
  const hollow = tools.filter(({ hasBody }) => !hasBody)
  return [
    ...missing.map((name) => fail(contract.unregistered({ tool: show(name), advice: advice(name) }))),
    ...hollow.map(({ name }) => fail(contract.noBody({ tool: show(name) }))),
  ]
}

function visibilityFindings(tools: Tool[], { offeredTools, requests }: Playback): CheckFinding[] {
  // In DSH's code mode the model has this one tool, and learns of the others from the system prompt.
  const prompts = offeredTools.includes('run_code') ? requests.flatMap((request) => textsOf(request, 'system')) : []
  const known = new Set([...offeredTools, ...prompts.flatMap((prompt) => prompt.split(/[^\w-]+/))])
  const unseen = tools.filter(({ name }) => !known.has(name))
  return unseen.map(({ name }) => fail(contract.neverOffered({ tool: show(name) })))
}

function nameFinding({ name }: Tool): CheckFinding | undefined {
  if (typeof name === 'string' && TOOL_NAME.test(name)) return undefined
  return fail(contract.badName({ tool: show(name) }))
}

function descriptionFinding({ name, description }: Tool): CheckFinding | undefined {
  if (description !== undefined && typeof description !== 'string') {
    return fail(contract.badDescription({ tool: show(name), value: show(description) }))
  }
  return description?.trim() ? undefined : warn(contract.noDescription({ tool: show(name) }))
}

/** DSH checks each value against the output schema, and turns a misfit into an error result. */
function outputFindings(definition: Case, playback: Playback, tools: Tool[]): CheckFinding[] {
  return playback.toolCalls.flatMap(({ name, result }, index) => {
    if (result?.code !== 'INVALID_TOOL_OUTPUT' || !tools.some((tool) => tool.name === name)) return []
    if (/output\.(render|presentationMeta)/.test(result.text)) return []
    const expected = definition.expect?.results?.[index]
    const report = expected?.isError || expected?.code === result.code ? warn : fail
    return [report(contract.valueRefused({ tool: show(name), error: cite(result.text) }))]
  })
}

export function checkContract(definition: Case, catalogue: Catalogue, playback: Playback): Check[] {
  if (catalogue.error) {
    return check('L1.parameters', [fail(contract.cannotList({ error: cite(catalogue.error) }))])
  }
  if (!definition.tools?.length && catalogue.tools.length === 0) return []
  const registered = check('L1.registered', registeredFindings(definition, catalogue))
  const tools = toolsUnderTest(definition, catalogue)
  if (tools.length === 0) return registered

  const called = playback.toolCalls.some(({ name }) => tools.some((tool) => tool.name === name))
  return [
    registered,
    playback.requests.length > 0 ? check('L1.visible', visibilityFindings(tools, playback)) : [],
    check('L1.name', tools.map(nameFinding)),
    check('L1.description', tools.map(descriptionFinding)),
    check('L1.parameters', tools.flatMap(parameterFindings)),
    called ? check('L1.output', outputFindings(definition, playback, tools)) : [],
    checkHooks(tools, playback.toolCalls),
  ].flat()
}
