/** An observer whose methods are its options. It sends one message. */
export default function open({ options, send }) {
  send('opened');
  return options;
}
