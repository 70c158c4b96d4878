import type * as english from '../../en/protection/email-protection.ts';
import type { Translation } from '../../translation.ts';

export const emailProtection: Translation<typeof english.emailProtection> = {
  sections: {
    antimalware: {
      title: 'Quand un e-mail contient un malware',
      text: 'Cette politique s’applique aussi aux expéditeurs autorisés.',
    },
    antiphishing: {
      title: 'Quand un e-mail relève du phishing',
      text: 'Cette politique s’applique aussi aux expéditeurs autorisés, sauf s’ils sont marqués comme expéditeurs de simulations.',
    },
    antispearphishing: {
      title: 'Quand un e-mail relève du spear phishing',
      text: 'Chaque type de fraude a sa politique. Les personnes et les domaines à protéger se trouvent dans les paramètres généraux.',
    },
    antispam: {
      title: 'Quand un e-mail est un spam ou une arnaque',
      text: 'Plus le niveau est élevé, plus le verdict est sûr. Les expéditeurs autorisés échappent à ces politiques.',
    },
    classification: {
      title: 'Quand un e-mail est non prioritaire',
      text: 'Choisissez une catégorie Gmail ou un dossier pour les envois en nombre sans danger. Les expéditeurs autorisés échappent à ces politiques.',
    },
  },
  names: {
    otherFraud: 'Autre spear phishing',
    lowSpam: 'Spam faible',
    mediumSpam: 'Spam moyen',
    highSpam: 'Spam élevé',
  },
  meanings: {
    malware: 'Un programme malveillant, ou un fichier conçu pour en installer un.',
    phishing: 'Un appât vers une page qui vole des mots de passe ou des numéros de carte.',
    banking: 'Demande de payer sur un autre compte bancaire.',
    ceo: 'Se fait passer pour un dirigeant qui exige un virement urgent.',
    giftCard: 'Demande d’acheter des cartes cadeaux et d’en envoyer les codes.',
    lawyer: 'Se fait passer pour un avocat chargé d’un dossier confidentiel.',
    payroll: 'Demande de changer le compte de versement d’un salaire.',
    tax: 'Réclame les documents fiscaux du personnel.',
    initialContact: 'Sollicite une simple réponse, pour préparer une fraude.',
    otherFraud: 'Une usurpation qui ne relève d’aucun des types ci-dessus.',
    lowSpam: 'Probablement un spam.',
    mediumSpam: 'Très probablement un spam.',
    highSpam: 'Presque à coup sûr un spam.',
    scam: 'Un gain, un héritage ou une menace, pour soutirer de l’argent.',
    newsletter: 'Lettres d’information et offres dont on peut se désabonner.',
    social: 'Notifications des réseaux sociaux.',
    travel: 'Réservations, billets et itinéraires.',
  },
  categories: {
    CATEGORY_PERSONAL: 'Personnel',
    CATEGORY_SOCIAL: 'Réseaux sociaux',
    CATEGORY_PROMOTIONS: 'Promotions',
    CATEGORY_UPDATES: 'Notifications',
    CATEGORY_FORUMS: 'Forums',
  },
  toCategory: 'Catégorie Gmail : {{category}}',
  toFolder: 'Déplacer vers « {{folder}} »',
  action: 'Action',
  folder: 'Nom du dossier',
  invalidFolder:
    'Indiquez un dossier à vous, sans \\ * ni %. La boîte de réception, le spam et la corbeille ont leur propre action.',
  hardDeleteWarning:
    'Une suppression définitive est irréversible, même si le verdict était erroné.',
  hardDeleteWord: 'SUPPRIMER',
  typeToConfirm: 'Saisissez {{word}} pour confirmer',
  hardDeleteStarts:
    'Ces politiques supprimeront définitivement les nouveaux e-mails, sans retour possible : {{policies}}.',
  hardDeleteUnknown:
    'Les politiques n’ont pas pu être lues. L’une d’elles supprime peut-être définitivement les nouveaux e-mails.',
  stripNote: 'Le message d’origine est conservé {{days}} jours, pour pouvoir annuler.',
  autoRemediation: 'Remédiation automatique',
  autoRemediationIs: {
    on: 'Remédiation automatique activée',
    off: 'Remédiation automatique désactivée',
  },
  autoRemediationHint:
    'La remédiation automatique étend une politique aux e-mails déjà distribués que désigne un nouvel indicateur ou une menace confirmée. Elle ne supprime jamais définitivement : elle met à la corbeille. Elle attend une approbation en mode surveillance, pour un très grand nombre de messages, ou quand un indicateur apparaît chez de nombreux expéditeurs sans lien.',
};

export const decision: Translation<typeof english.decision> = {
  title: 'Décision à la réception',
  grounds: {
    blockList: 'L’expéditeur correspondait à {{entry}} dans la liste de blocage.',
    allowList: 'L’expéditeur correspondait à {{entry}} dans la liste d’autorisation.',
    falsePositiveProtection:
      'Protection contre les faux positifs : le fournisseur l’a classé en spam, alors qu’il est légitime et son expéditeur confirmé.',
    none: 'Aucune politique ne s’applique aux e-mails légitimes.',
    policy: 'Décidé par la politique « {{policy}} ».',
  },
  autoRemediation: 'La remédiation automatique était activée pour cette politique.',
  unconfirmed:
    '{{entry}} figurait dans la liste d’autorisation, mais ni SPF ni DKIM n’a confirmé l’expéditeur.',
  notCovered: '{{entry}} figurait dans la liste d’autorisation, qui ne couvre pas ce cas.',
  entryGone: 'Cette entrée a depuis expiré ou été supprimée.',
  outcomes: {
    monitoring: 'Il s’agit de l’action qui aurait été exécutée. L’e-mail n’a pas été touché.',
    protection:
      'La chronologie indique ce qui a été fait dans la boîte aux lettres. Les politiques ne touchent ni aux e-mails importés ni à l’historique repris.',
  },
  open: 'Paramètres : {{page}}',
};
