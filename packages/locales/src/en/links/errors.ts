export const errors = {
  LINK_STILL_BLOCKED:
    'An indicator for this link’s domain or page still blocks it. Remove that indicator in the toolbox first.',
  LINK_TOO_BROAD:
    'This is the home page of your own domain or of a shared service. Marking it would hit honest mail.',
  HEADER_TOO_LONG: 'The header is too long',
  FOOTER_TOO_LONG: 'The footer is too long',
  PUBLIC_URL_REQUIRED:
    'Rewritten links need an address to lead to. Ask the operator to set PUBLIC_URL.',
  REWRITING_NEEDS_PROTECTION:
    'Links are only rewritten in protection mode. Switch to it in the general settings.',
  REWRITING_IS_ON: 'Switch link rewriting off first.',
  NO_REWRITTEN_MAIL: 'No connected mailbox holds a rewritten link.',
};
