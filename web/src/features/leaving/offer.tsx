import type { ComponentChildren, VNode } from 'preact';

interface OfferProps {
  title: string;
  about: ComponentChildren;
  /** Its button. */
  children: ComponentChildren;
}

/** A line of the list of downloads. */
export function Offer({ title, about, children }: OfferProps): VNode {
  return (
    <li class="offer row">
      <div class="grow">
        <h3>{title}</h3>
        <p class="soft small">{about}</p>
      </div>
      {children}
    </li>
  );
}
