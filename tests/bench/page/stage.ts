import { check } from './check';
import { TOOL, type Chat, type Contender, type CreateChat, type PastTurn } from './contender';
import { MARK } from './inputs';
import { Model } from './model';
import { nextFrame, settle, until } from './pace';
import { Screen } from './screen';

/** A contender's chat on the page, with what a person could do to it and see of it. */
export class Stage extends Screen {
  readonly model = new Model();
  readonly chat: Chat;

  constructor(
    readonly contender: Contender,
    history: PastTurn[],
    create: CreateChat = contender.createCardList,
  ) {
    super();
    this.chat = create(history, this.model);
  }

  get cards(): HTMLElement[] {
    return [...this.element.querySelectorAll<HTMLElement>(this.contender.card)];
  }

  get lastCard(): HTMLElement {
    const card = this.cards.at(-1);
    check(card, 'No card is shown.');
    return card;
  }

  async mount(cards: number): Promise<void> {
    await this.show(this.chat.app);
    await this.untilCards(cards);
  }

  untilCards(count: number): Promise<void> {
    return until(`${count} cards show`, () => this.cards.length === count);
  }

  async ask(): Promise<void> {
    this.chat.send('And which are late today?');
    await until('the chat asks the model', () => this.model.isAsked);
  }

  /** Browsers do not paint what is far out of sight. */
  async lookAt(element: Element): Promise<void> {
    element.scrollIntoView({ block: 'center', behavior: 'instant' });
    await settle();
  }

  /** Does nothing to a card that has opened by itself. */
  open(card: HTMLElement): void {
    for (const toggle of card.querySelectorAll<HTMLElement>(this.contender.closedToggle)) toggle.click();
  }

  checkClosedAndDone(count: number): void {
    const { cards, contender } = this;
    const right = cards.filter(
      (card) =>
        card.textContent.includes(TOOL) &&
        card.checkVisibility() &&
        contender.isDone(card) &&
        card.querySelector(contender.closedToggle),
    );
    check(right.length === count, `${right.length} of ${count} cards are named, closed and done.`);
  }

  /** The share of a large value's rows or lines that the last card has laid out. */
  shareShown(value: unknown): number {
    const shown = new Set(this.lastCard.innerText.match(MARK));
    check(shown.size >= 10, `The card shows ${shown.size} rows or lines of the value.`);
    return shown.size / [...JSON.stringify(value).matchAll(MARK)].length;
  }

  override async remove(): Promise<void> {
    this.model.finish();
    await nextFrame();
    await super.remove();
  }
}
