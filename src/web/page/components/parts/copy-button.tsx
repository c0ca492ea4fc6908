import { useState } from 'preact/hooks';
import { say } from '../../say.ts';
import { Button } from './button.tsx';

/** Copies a text. If the browser will not, it shows the text to be copied by hand. */
export function CopyButton({ text, label, isPrimary }: { text: string; label: string; isPrimary?: boolean }) {
  const { copied, copyByHand } = say.page.tools;
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch (error) {
      // The clipboard is unavailable without HTTPS, and in some apps' built-in browsers.
      console.warn(error);
      setOutcome('refused');
    }
  }
  if (outcome !== 'refused') {
    return (
      <div aria-live="polite" class="choices">
        <Button
          label={outcome ? copied : label}
          icon={outcome ? 'check' : 'copy'}
          look={isPrimary && 'primary'}
          onClick={copy}
        />
      </div>
    );
  }
  return (
    <label class="field">
      {copyByHand}
      <textarea
        ref={(field) => field?.select()}
        readOnly
        rows={text.split('\n').length + 1}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </label>
  );
}
