import { expect, it } from 'vitest';
import { classifyFolders } from './folder-roles.ts';

function classify(folders, namespaces = {}, delimiter = '/') {
  const listed = folders.map((line) => {
    const [path, ...flags] = line.split(/ (?=\\)/);
    return { path, pathAsListed: path, delimiter, flags: new Set(flags) };
  });
  const all = { personal: [{ prefix: '', delimiter }], other: false, shared: false, ...namespaces };
  return Object.fromEntries(classifyFolders(listed, all).map(({ name, role }) => [name, role]));
}

it('believes special use before names, also for the folders below', () => {
  const folders = ['Papierkorb \\Trash', 'Papierkorb/Alt', 'Gesendet \\Sent', 'Gesendet/2020'];
  expect(classify([...folders, 'Bin \\Junk', 'Corbeille', 'Brouillons', 'Papierkorb2'])).toEqual({
    Papierkorb: 'trash',
    'Papierkorb/Alt': 'trash',
    Bin: 'spam',
    Corbeille: 'trash',
    Papierkorb2: 'other',
  });
});

it('skips views, empty shells and other people’s folders', () => {
  const namespaces = {
    personal: [{ prefix: '' }, { prefix: 'Virtual/' }],
    other: [{ prefix: 'Users/' }],
    shared: [{ prefix: 'Public/' }],
  };
  const views = ['All \\All', 'Starred \\Flagged', 'Virtual/Unread', 'Shell \\Noselect'];
  const foreign = ['Users/boss/INBOX', 'Public', 'Public/News'];
  expect(classify([...views, ...foreign, 'INBOX', 'Shell/Kept', 'Publicity'], namespaces)).toEqual({
    INBOX: 'inbox',
    'Shell/Kept': 'other',
    Publicity: 'other',
  });
});

it('names folders as a client does where all lie under the inbox', () => {
  const namespaces = { personal: [{ prefix: 'INBOX.' }] };
  expect(classify(['INBOX', 'INBOX.Spam', 'INBOX.A.B'], namespaces, '.')).toEqual({
    INBOX: 'inbox',
    Spam: 'spam',
    'A/B': 'other',
  });
});

it('knows the folders of other languages by name, at the top level only', () => {
  const outgoing = ['Gesendet', 'Gesendet/2020', 'Entwürfe', 'Enviados', 'Отправленные', '已发送'];
  expect(classify([...outgoing, 'Papierkorb', 'Спам', 'Work/Concepten'])).toEqual({
    Papierkorb: 'trash',
    Спам: 'spam',
    'Work/Concepten': 'other',
  });
});

it('skips Zimbra’s address books and chats, and reads folders of those names elsewhere', () => {
  const folders = ['Contacts', 'Contacts/Team', 'Chats', 'Chatsworth'];
  expect(classify([...folders, 'Emailed Contacts'])).toEqual({ Chatsworth: 'other' });
  expect(Object.keys(classify(folders))).toEqual(folders);
});
