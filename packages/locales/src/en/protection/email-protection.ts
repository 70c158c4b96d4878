export const emailProtection = {
  sections: {
    antimalware: {
      title: 'When an email carries malware',
      text: 'This policy applies to allowed senders too.',
    },
    antiphishing: {
      title: 'When an email is phishing',
      text: 'This policy applies to allowed senders too, unless their entry is marked as a simulation sender.',
    },
    antispearphishing: {
      title: 'When an email is spear phishing',
      text: 'Each type of fraud has its own policy. The people and domains to protect are in the general settings.',
    },
    antispam: {
      title: 'When an email is spam or a scam',
      text: 'The higher the level, the surer the verdict. Allowed senders skip these policies.',
    },
    classification: {
      title: 'When an email is low priority',
      text: 'Choose a Gmail category or a folder for harmless bulk mail. Allowed senders skip these policies.',
    },
  },
  names: {
    otherFraud: 'Other spear phishing',
    lowSpam: 'Low spam',
    mediumSpam: 'Medium spam',
    highSpam: 'High spam',
  },
  meanings: {
    malware: 'A harmful program, or a file made to install one.',
    phishing: 'A lure to a page that steals passwords or card numbers.',
    banking: 'Asks to pay into another bank account.',
    ceo: 'Poses as an executive who needs an urgent transfer.',
    giftCard: 'Asks to buy gift cards and send their codes.',
    lawyer: 'Poses as a lawyer with a confidential matter.',
    payroll: 'Asks to change where a salary is paid.',
    tax: 'Asks for the tax forms of the staff.',
    initialContact: 'Only asks for a reply, to prepare a fraud.',
    otherFraud: 'An impersonation that fits none of the types above.',
    lowSpam: 'Probably spam.',
    mediumSpam: 'Very likely spam.',
    highSpam: 'Almost certainly spam.',
    scam: 'A prize, an inheritance or a threat, to obtain money.',
    newsletter: 'Mailings and offers that one can unsubscribe from.',
    social: 'Notifications from social networks.',
    travel: 'Bookings, tickets and itineraries.',
  },
  categories: {
    CATEGORY_PERSONAL: 'Personal',
    CATEGORY_SOCIAL: 'Social',
    CATEGORY_PROMOTIONS: 'Promotions',
    CATEGORY_UPDATES: 'Updates',
    CATEGORY_FORUMS: 'Forums',
  },
  toCategory: 'Gmail category: {{category}}',
  toFolder: 'Move to “{{folder}}”',
  action: 'Action',
  folder: 'Folder name',
  invalidFolder:
    'Name a folder of your own, without \\ * or %. The inbox, spam and trash have their own actions.',
  hardDeleteWarning: 'A hard delete cannot be undone, even when the verdict was wrong.',
  hardDeleteWord: 'DELETE',
  typeToConfirm: 'Type {{word}} to confirm',
  hardDeleteStarts:
    'These policies will hard-delete new mail, which cannot be undone: {{policies}}.',
  hardDeleteUnknown: 'The policies could not be read. One of them may hard-delete new mail.',
  stripNote: 'The original message is kept for {{days}} days, so that this can be undone.',
  autoRemediation: 'Auto-remediation',
  autoRemediationIs: {
    on: 'Auto-remediation on',
    off: 'Auto-remediation off',
  },
  autoRemediationHint:
    'Auto-remediation extends a policy to delivered mail that a new indicator or a confirmed threat convicts. It never hard-deletes: it moves to trash instead. It waits for approval in monitoring mode, for a very large number of messages, or when one indicator matches many unrelated senders.',
};

export const decision = {
  title: 'Decision on arrival',
  grounds: {
    blockList: 'The sender matched {{entry}} on the block list.',
    allowList: 'The sender matched {{entry}} on the allow list.',
    falsePositiveProtection:
      'False-positive protection: the provider put it in spam, yet it is legit and its sender is confirmed.',
    none: 'No policy applies to legit mail.',
    policy: 'Decided by the policy “{{policy}}”.',
  },
  autoRemediation: 'Auto-remediation was on for this policy.',
  unconfirmed: '{{entry}} was on the allow list, but neither SPF nor DKIM confirmed the sender.',
  notCovered: '{{entry}} was on the allow list, which does not cover this case.',
  entryGone: 'That entry has since expired or been removed.',
  outcomes: {
    monitoring: 'This is the action that would have run. The email was not touched.',
    protection:
      'The timeline shows what was done in the mailbox. Policies leave imported and backfilled mail alone.',
  },
  open: 'Settings: {{page}}',
};
