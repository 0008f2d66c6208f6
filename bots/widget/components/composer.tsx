import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Info } from '../client/api.js';
import type { Conversation, ConversationState } from '../state/conversation.js';
import { isEmpty } from '../state/draft.js';
import { count, wording } from '../text/wording.js';
import { ErrorNote } from './error-note.js';
import { Icon } from './icon.js';
import { LocalPicture } from './picture.js';

interface Props {
  conversation: Conversation;
  state: ConversationState;
  limits: Info['limits'];
  input: RefObject<HTMLTextAreaElement | null>;
  enterSends: boolean;
}

export function Composer({ conversation, state, limits, input, enterSends }: Props) {
  const { draft, pending, selection } = state;
  const picker = useRef<HTMLInputElement | null>(null);
  const left = limits.characters - draft.text.trim().length;
  const sendable = !pending && (!isEmpty(draft) || selection.size > 0);

  useLayoutEffect(() => {
    const style = input.current?.style;
    style?.removeProperty('height');
    if (draft.text) style?.setProperty('height', `${input.current?.scrollHeight}px`);
  }, [draft.text, input]);

  const submit = (event: Event) => {
    event.preventDefault();
    // An on-screen keyboard would cover the reply.
    if (!enterSends) input.current?.blur();
    void conversation.send();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    // Safari ends a composition before its Enter arrives, and marks that Enter only by this key code.
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing || event.keyCode === 229) return;
    if (enterSends || event.ctrlKey || event.metaKey) submit(event);
  };
  const onPicked = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    conversation.addPhotos([...(currentTarget.files ?? [])]);
    // Otherwise the same file could not be picked again after it is removed.
    currentTarget.value = '';
  };
  const remove = (index: number) => {
    conversation.removePhoto(index);
    if (enterSends) input.current?.focus();
  };

  return (
    <form class="composer" aria-label="Write a message" onSubmit={submit}>
      {state.error && <ErrorNote error={state.error} conversation={conversation} sendable={sendable} />}
      <div class="composer-box">
        {draft.photos.length > 0 && (
          <ul class="attachments" aria-label="Attached photos">
            {draft.photos.map((file, index) => (
              <li key={index} class="attachment">
                <LocalPicture file={file} />
                <button type="button" aria-label={`Remove ${file.name}`} onClick={() => remove(index)}>
                  <Icon name="close" />
                </button>
              </li>
            ))}
          </ul>
        )}
        <div class="composer-row">
          <input ref={picker} type="file" accept="image/*,.heic,.heif" multiple hidden onChange={onPicked} />
          <button
            type="button"
            class="icon-button"
            aria-label="Attach photos"
            title="Attach photos"
            onClick={() => picker.current?.click()}
          >
            <Icon name="photo" />
          </button>
          <textarea
            ref={input}
            rows={1}
            dir="auto"
            aria-label="Message"
            aria-invalid={left < 0}
            placeholder={state.turns.length > 0 ? 'Add detail or ask a question' : wording[state.audience].placeholder}
            value={draft.text}
            onInput={(event) => conversation.setText(event.currentTarget.value)}
            onKeyDown={onKeyDown}
          />
          <button type="submit" class="icon-button send" aria-label="Send" title="Send" disabled={!sendable}>
            <Icon name="up" />
          </button>
        </div>
        {left < limits.characters / 10 && (
          <p class={left < 0 ? 'counter over' : 'counter'}>
            {count(Math.abs(left), 'character')} {left < 0 ? 'too many' : 'left'}
          </p>
        )}
      </div>
    </form>
  );
}
