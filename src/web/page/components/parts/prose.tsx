/**
 * A sentence that may quote the board's words, which are in capitals. A browser must not translate those.
 * No line ends between a number and the word after it.
 */
export const Prose = ({ text = '' }: { text?: string }) => (
  <>
    {text
      .replace(/(?<=\d) (?=\p{L})/gu, '\u00a0')
      .split(/(\p{Lu}{2,})/u)
      .map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <span key={index} translate={false}>
            {part}
          </span>
        ),
      )}
  </>
);
