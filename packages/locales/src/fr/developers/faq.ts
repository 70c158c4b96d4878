import type { faq as english } from '../../en/developers/faq.ts';
import type { Translation } from '../../translation.ts';

export const faq: Translation<typeof english> = {
  topics: {
    credentials: 'Identifiants',
    calls: 'Appeler l’API',
    data: 'Journaux et données',
  },
  role: {
    question: 'Quel rôle donner à un identifiant ?',
    answer:
      'Le plus restreint qui suffise. Le rôle Support en lecture seule lit les journaux et le flux SIEM. Un analyste SOC en lecture seule peut aussi les exporter et télécharger des messages. Pour remédier, il faut un analyste SOC en lecture et écriture. Les paramètres et les listes d’autorisation et de blocage demandent un administrateur ou un revendeur. La référence de l’API indique les rôles de chaque opération.',
  },
  lostSecret: {
    question: 'Un secret est perdu ou a fuité. Que faire ?',
    answer:
      'Seule son empreinte est conservée : personne ne peut le réafficher. Renouvelez-le pour en obtenir un autre. Après une fuite, arrêtez immédiatement le secret actuel ou révoquez l’identifiant : ses jetons cessent avec lui. Le journal des événements montre ce que l’identifiant a modifié, exporté et téléchargé.',
  },
  rotation: {
    question: 'Comment changer de secret sans interruption ?',
    answer:
      'Renouvelez-le avec une période de transition, de 30 jours au plus. Les deux secrets fonctionnent jusqu’à son terme et l’ID client ne change pas. Vous pouvez en profiter pour repousser l’expiration. Faites-le à temps : un identifiant expiré ne peut pas être prolongé.',
  },
  leaver: {
    question: 'Que devient un identifiant quand son créateur s’en va ?',
    answer:
      'Il est suspendu tant que son créateur n’a plus accès à l’espace de travail ou ne peut plus accorder son rôle. La personne qui renouvelle le secret en devient le créateur : demandez à un collègue de le faire avant le départ.',
  },
  workspaces: {
    question: 'Un identifiant peut-il servir à plusieurs espaces de travail ?',
    answer:
      'Non. Il lit les e-mails de l’espace où il a été créé et ne peut pas en changer. Créez-en un dans chacun. Un jeton ne peut pas non plus créer ni renouveler d’identifiants : il faut une personne connectée.',
  },
  protocol: {
    question: 'REST ou tRPC ? Et depuis Python ou Go ?',
    answer:
      'Les deux exécutent le même code, selon les mêmes règles. En TypeScript, utilisez le client typé. Dans un autre langage, utilisez REST ou générez un client à partir de `/api/v1/openapi.json`. Les jetons s’obtiennent par le flux standard « client credentials » d’OAuth 2, sur `/oauth2/v2/token`.',
  },
  refused: {
    question: 'Pourquoi une erreur 401 ou 403 ?',
    answer:
      '401 signifie que le jeton manque ou n’est plus valide : demandez-en un nouveau, une seule fois. En cas de réponse `invalid_client`, vérifiez le secret et l’état de l’identifiant. 403 signifie que le jeton est valide, mais que l’appel n’est pas autorisé. `error.code` en donne la raison : `ROLE_FORBIDDEN`, `READ_ONLY_CREDENTIAL`, `PERSON_REQUIRED`, `FEATURE_DISABLED` ou `ADD_ON_REQUIRED`. Avec `error.requestId`, l’exploitant retrouve l’appel dans les journaux des serveurs.',
  },
  rateLimit: {
    question: 'Le nombre d’appels est-il limité ?',
    answer:
      'Oui, par identifiant, tous jetons confondus. L’exploitant fixe la limite avec `API_CALLS_PER_MINUTE`. Au-delà, la réponse est 429, rien n’est exécuté et `Retry-After` indique le nombre de secondes à attendre. Le client typé patiente de lui-même, jusqu’à deux minutes.',
  },
  browser: {
    question: 'Ma propre page web peut-elle appeler l’API ?',
    answer:
      'Pas depuis le navigateur. La passerelle n’autorise aucune requête d’une autre origine, et un secret placé dans une page n’en est plus un. Appelez-la depuis votre serveur.',
  },
  stability: {
    question: 'Une mise à jour peut-elle casser mon intégration ?',
    answer:
      'Les opérations publiées continuent de fonctionner. Une version peut ajouter des opérations, des champs, des valeurs et des codes d’erreur : ignorez ce que vous ne connaissez pas. Testez `error.code`, jamais `error.message`.',
  },
  wholeLog: {
    question: 'Comment lire un journal entier sans rien manquer ?',
    answer:
      'Utilisez son `tail` plutôt que les numéros de page, par exemple `GET /api/v1/emails/tail`. Appelez-le sans `after`, puis avec chaque `cursor` renvoyé. Chaque ligne arrive exactement une fois, même pendant la réception d’e-mails. Les journaux couvrent 90 jours. Pour obtenir un fichier, utilisez l’`export` du journal.',
  },
  siem: {
    question: 'Comment connecter un SIEM ?',
    answer:
      'Le flux a le format que lisent les collecteurs pour Vade for M365. Donnez au vôtre un identifiant, l’adresse de ce site pour le jeton comme pour l’API, et l’ID de l’espace de travail comme tenant. Certains collecteurs intègrent une autre adresse de jeton : changez-la d’abord. Une ligne reflète son état au moment de la lecture et ne revient pas s’il change : les remédiations ont leurs propres flux.',
  },
  webhooks: {
    question: 'Existe-t-il des webhooks ?',
    answer:
      'Non. Interrogez le `tail` d’un journal ou le flux SIEM. Le curseur garde votre position : un programme arrêté une journée rattrape son retard sans rien perdre.',
  },
  hostile: {
    question: 'Peut-on afficher sans risque ce que renvoie l’API ?',
    answer:
      'Non. Les objets, noms, liens et noms de fichiers sont tels que l’expéditeur les a écrits, et un téléchargement peut être un malware. Échappez-les partout, et ne publiez pas un lien dans une messagerie ou un ticket qui l’ouvrirait pour en faire un aperçu.',
  },
  backend: {
    question: 'Puis-je placer cette console devant mon propre backend ?',
    answer:
      'Oui. La passerelle ne connaît son backend que par `API_URL`, et `/api/v1/upstream-openapi.json` décrit tous ses appels. Trois sont indispensables : la session, les modules et la déconnexion. Une page dont les appels manquent indique qu’elle n’est pas disponible.',
  },
};
