import type { getStarted as english } from '../../en/developers/get-started.ts';
import type { Translation } from '../../translation.ts';

export const getStarted: Translation<typeof english> = {
  title: 'Avant de commencer',
  intro:
    'Créez un identifiant. Celui par défaut, analyste SOC en lecture seule, suffit pour tous les exemples, qui contiennent déjà l’adresse de ce site et l’espace de travail.',
  address: 'Adresse',
  workspaceId: 'ID de l’espace de travail (tenant)',
  environment: {
    title: 'Placer l’identifiant dans le shell',
    text: 'Les exemples lisent ces deux variables, afin qu’aucun secret ne figure dans le code.',
  },
  curl: {
    title: 'Avec curl',
    token: {
      title: 'Obtenir un jeton',
      text: 'Il est valable une heure. Réutilisez-le jusque-là, puis demandez-en un autre.',
    },
    search: {
      title: 'Rechercher dans le journal des e-mails',
      text: '`query` accepte les mêmes recherches que la console.',
    },
    feed: {
      title: 'Lire le flux SIEM',
      text: 'Voici la page la plus ancienne. Pour la suivante, passez la `date` du dernier message dans `search_after`.',
    },
  },
  typescript: {
    title: 'Avec TypeScript',
    pack: {
      title: 'Obtenir le client typé',
      text: 'Il n’est publié sur aucun registre. Lancez ceci dans le code source de cette installation, après `npm ci`, ou demandez le fichier à son exploitant.',
    },
    install: {
      title: 'L’installer',
      text: 'Copiez d’abord le fichier dans votre projet. Node.js 20 ou ultérieur est requis.',
    },
    client: {
      title: 'Créer le client',
      text: 'Enregistrez ceci sous `client.mts`. Le client obtient et renouvelle son jeton, et patiente s’il atteint la limite d’appels.',
    },
    search: {
      title: 'Rechercher et traiter une erreur',
      text: 'Enregistrez ceci sous `search.mts`, puis lancez `npx tsx search.mts`. Les entrées et les résultats sont typés.',
    },
    log: {
      title: 'Lire un journal entier',
      text: 'Chaque ligne arrive une seule fois. Pour reprendre plus tard, gardez le `cursor` d’un lot et passez-le dans `after`.',
    },
    poll: {
      title: 'Interroger le flux SIEM',
      text: 'Lancez ceci chaque minute. Le script affiche les nouveautés et garde sa position dans `cursor.txt`.',
    },
  },
};
