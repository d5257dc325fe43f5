function cycle() {
  const node: Record<string, unknown> = { name: 'loop' };
  node.self = node;
  return node;
}

const throwingGetter = {
  name: 'beside',
  get broken() {
    throw new Error('No access.');
  },
};

/** Every call has this under the key `token`, and its messages quote it. */
export const SECRET = 'hunter2-key';
/** What is written into a result after its call has ended. */
export const LATE = 'added later';

/** What tools return and throw, each with text that the model must find in its answer. */
export const VALUES: { value: unknown; content: string; grows?: boolean }[] = [
  { value: { rows: 3 }, content: '"rows":3' },
  { value: 'plain text', content: 'plain text' },
  { value: { list: ['first'] }, content: 'first', grows: true },
  { value: `Bad key ${SECRET}`, content: SECRET },
  { value: 'ok 🙂'.slice(0, 4), content: 'ok ' },
  { value: 0, content: '0' },
  { value: '', content: '' },
  { value: undefined, content: '' },
  { value: null, content: '' },
  { value: NaN, content: 'NaN' },
  { value: 12345678901234567890n, content: '12345678901234567890' },
  { value: cycle(), content: 'loop' },
  { value: throwingGetter, content: 'beside' },
  { value: new Map([['key', 'mapped']]), content: 'mapped' },
  { value: new Set(['member']), content: 'member' },
  { value: new Error('It broke.'), content: 'It broke.' },
  { value: new Date(0), content: '1970' },
  { value: Symbol('token'), content: 'token' },
  { value: Object.assign(Object.create(null), { $type: 'bare' }), content: 'bare' },
];

/** Commands hold plain numbers, so that they shrink well and fit whatever state they meet. */
export const pick = <Item>(items: readonly Item[], choice: number): Item | undefined =>
  items[choice % items.length];
