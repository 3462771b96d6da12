import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';

const MARGIN = 4;

export interface ExplainedProps {
  /** With none, the children are drawn as they are. */
  readonly text: string | undefined;
  /** The children take the focus themselves, as a button does. */
  readonly control?: boolean;
  readonly children: ComponentChildren;
}

/** Above its subject where there is room, and always inside the panel. */
function place(tip: HTMLElement, subject: DOMRect): void {
  const { width, height } = tip.getBoundingClientRect();
  const above = subject.top - height - MARGIN;
  tip.style.top = `${above >= 0 ? above : Math.max(0, Math.min(subject.bottom + MARGIN, innerHeight - height))}px`;
  tip.style.left = `${Math.max(MARGIN, Math.min(subject.left, innerWidth - width - MARGIN))}px`;
}

/** Shows a text on hover, focus or touch. A `title` would only show to a mouse. */
export function Explained({ text, control = false, children }: ExplainedProps): VNode {
  const [shown, setShown] = useState(false);
  const subject = useRef<HTMLSpanElement>(null);
  const tip = useRef<HTMLSpanElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    if (!tip.current || !subject.current) return;
    // As a popover, it is not cut off by the scrolling list that holds its subject.
    tip.current.togglePopover(true);
    place(tip.current, subject.current.getBoundingClientRect());
  }, [shown, text]);
  if (!text) return <>{children}</>;
  return (
    <span
      ref={subject}
      class={control ? 'explained' : 'explained term'}
      tabIndex={control ? undefined : 0}
      aria-describedby={shown ? id : undefined}
      onPointerEnter={() => setShown(true)}
      // A finger leaves as soon as it is lifted. The focus that it gave keeps the text up.
      onPointerLeave={({ pointerType }) => pointerType !== 'touch' && setShown(false)}
      onPointerCancel={() => setShown(false)}
      onFocusIn={() => setShown(true)}
      onFocusOut={() => setShown(false)}
      onKeyDown={({ key }) => key === 'Escape' && setShown(false)}
      onClick={(event) => !control && event.stopPropagation()}
    >
      {children}
      {shown && (
        <span ref={tip} id={id} class="tip" role="tooltip" popover="manual">
          {text}
        </span>
      )}
    </span>
  );
}
