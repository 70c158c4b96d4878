import type { ReasonCode } from '@mailwarden/validation';

export const reasons: Record<ReasonCode, string> = {
  nothingSuspicious:
    'Rien de suspect n’a été relevé dans l’expéditeur, les liens ou les pièces jointes.',
  authenticated: 'Le serveur de réception a confirmé que le message provient bien de {{domain}}.',
  dmarcFailed:
    'Le message dit provenir de {{domain}}, mais a échoué au contrôle d’expéditeur de ce domaine (DMARC).',
  spfFailed:
    'Le message dit provenir de {{domain}}, mais le serveur qui l’a envoyé n’est pas autorisé (SPF).',
  ownDomainSpoofed:
    'L’expéditeur utilise votre propre domaine, {{domain}}, mais le message a échoué aux contrôles d’authentification.',
  brandSpoofed:
    'L’expéditeur utilise {{domain}}, un domaine de {{brand}}, mais le message a échoué au contrôle d’expéditeur (DMARC).',
  lookAlikeSender:
    'Le domaine de l’expéditeur, {{domain}}, ressemble à {{imitated}}, mais il s’agit d’un autre domaine.',
  displayNameAddress:
    'Le nom de l’expéditeur affiche {{shown}}, mais l’adresse réelle est {{address}}.',
  displayNameBrand:
    'L’expéditeur se présente comme {{brand}}, mais {{address}} n’est pas une adresse connue de cette entreprise.',
  impersonation:
    'L’expéditeur utilise le nom de votre collègue {{name}}, mais écrit depuis une adresse externe, {{address}}.',
  replyToDiverted:
    'Les réponses partiraient vers {{replyTo}}, et non vers l’expéditeur, {{address}}.',
  asksAvailability:
    'Le message sonde le destinataire, comme le font les fraudeurs avant leur vraie demande : « {{phrase}} ».',
  asksBankChange: 'Le message annonce de nouvelles coordonnées bancaires : « {{phrase}} ».',
  asksGiftCards: 'Le message demande des cartes cadeaux : « {{phrase}} ».',
  asksPayrollChange:
    'Le message demande de verser un salaire sur un autre compte : « {{phrase}} ».',
  asksTaxDocuments: 'Le message demande des documents fiscaux : « {{phrase}} ».',
  asksTransfer: 'Le message demande un virement : « {{phrase}} ».',
  invokesLawyer:
    'Le message invoque un avocat pour une affaire confidentielle ou financière : « {{phrase}} ».',
  asksSecrecy: 'Le message dissuade de vérifier auprès de quiconque : « {{phrase}} ».',
  asksCredentials:
    'Le message incite à se connecter ou à fournir des informations via un lien : « {{phrase}} ».',
  linkTextMismatch: 'Un lien affiche {{shown}}, mais mène à {{actual}}.',
  linkHidesHost: 'Un lien commence par {{shown}} pour masquer sa vraie destination, {{actual}}.',
  linkToIpAddress: 'Un lien mène à une simple adresse IP, {{ip}}, et non à un nom de site.',
  lookAlikeLink:
    'Un lien mène à {{domain}}, qui ressemble à {{imitated}}, mais il s’agit d’un autre site.',
  executableAttachment: 'La pièce jointe {{filename}} peut exécuter du code à son ouverture.',
  disguisedAttachment:
    'La pièce jointe {{filename}} se fait passer pour un document, mais c’est un fichier .{{extension}} capable d’exécuter du code.',
  programAsDocument:
    'La pièce jointe {{filename}} porte un nom de document, mais son contenu est un programme.',
  advanceFeeOffer:
    'Le message promet une fortune inattendue, comme les arnaques à l’avance de frais : « {{promise}} », « {{detail}} ».',
  spamWording: 'Le message emploie des formules typiques du spam : « {{phrases}} ».',
  unconfirmedBulk:
    'Le message a été envoyé en masse et rien ne confirme l’identité de son expéditeur.',
  bulkMail:
    'Le message a été envoyé à une liste de diffusion, comme l’indique son en-tête {{header}}.',
};
