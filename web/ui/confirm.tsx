import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { Store, useStore } from '../lib/store.ts'
import { words } from './words.ts'

export interface Question {
  title: string
  consequence: string
  agree: string
}

const pending = new Store<(Question & { answer: (agreed: boolean) => void }) | undefined>(undefined)

export function confirm(question: Question): Promise<boolean> {
  return new Promise((answer) => pending.set({ ...question, answer }))
}

/** A modal `dialog` keeps the focus inside, closes on Escape and gives the focus back. */
export function ConfirmDialog(): VNode | null {
  const question = useStore(pending)
  const dialog = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => dialog.current?.showModal(), [question])
  if (!question) return null

  const onClose = (): void => {
    question.answer(dialog.current?.returnValue === 'agreed')
    pending.set(undefined)
  }
  return (
    <dialog ref={dialog} class="confirm" aria-labelledby="question" aria-describedby="consequence" onClose={onClose}>
      <h2 id="question">{question.title}</h2>
      <p id="consequence">{question.consequence}</p>
      <div class="actions">
        <button type="button" class="button" onClick={() => dialog.current?.close()}>
          {words().cancel}
        </button>
        <button type="button" class="button primary" onClick={() => dialog.current?.close('agreed')}>
          {question.agree}
        </button>
      </div>
    </dialog>
  )
}
