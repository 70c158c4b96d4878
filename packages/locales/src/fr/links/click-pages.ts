import type { clickPages as english } from '../../en/links/click-pages.ts';
import type { Translation } from '../../translation.ts';

export const clickPages: Translation<typeof english> = {
  warning: {
    title: 'Prudence avec ce lien',
    text: 'Il n’est peut-être pas ce qu’il prétend être. Ne saisissez ni mot de passe ni coordonnées bancaires sans être sûr du site.',
  },
  blocked: {
    title: 'Ce lien a été bloqué',
    text: 'Votre organisation l’a identifié comme dangereux. Si vous l’avez déjà ouvert, prévenez votre support informatique.',
  },
  handOff: {
    title: 'Ouvrir ce lien en isolation',
    text: 'La page s’exécutera dans un navigateur distant, à l’écart de votre appareil.',
  },
  reported: {
    title: 'Merci pour votre signalement',
    text: 'Votre équipe sécurité va examiner ce lien. Vous pouvez fermer cette page.',
  },
  damaged: {
    title: 'Nous ne pouvons pas déchiffrer cette URL',
    text: 'Le lien est incomplet ou a été modifié. Rouvrez-le depuis l’e-mail d’origine.',
  },
  unavailable: {
    title: 'Ce lien ne peut pas être vérifié pour le moment',
    text: 'Rechargez cette page dans une minute.',
  },
  leadsTo: 'Il mène à',
  reasons: {
    indicator: 'Votre équipe sécurité a déclaré cette adresse malveillante.',
    confirmedThreat: 'Votre équipe sécurité a confirmé que cet e-mail est une attaque.',
    threatMail: 'L’e-mail qui le contenait ressemble à une menace.',
    lookAlike: 'Son adresse imite celle d’une organisation connue.',
    ipAddress: 'Il mène à une simple adresse IP, ce que font rarement les sites légitimes.',
    disguisedHost: 'Son adresse est écrite de façon à masquer sa destination.',
  },
  steps: {
    continue: 'Continuer vers le site',
    isolate: 'Ouvrir en isolation',
    report: 'Signaler ce lien',
  },
};
