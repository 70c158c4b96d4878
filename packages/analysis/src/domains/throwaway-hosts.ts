import { isWithin, ownerLabel } from './domain-names.ts';

const freeHosting = `000webhostapp.com appspot.com azurewebsites.net blob.core.windows.net
  blogspot.com duckdns.org dweb.link firebaseapp.com firebasestorage.googleapis.com forms.gle
  github.io gitbook.io glitch.me godaddysites.com herokuapp.com ipfs.io jotform.com netlify.app
  ngrok-free.app ngrok.io onrender.com pages.dev r2.dev replit.app script.google.com
  sites.google.com square.site storage.googleapis.com surge.sh trycloudflare.com vercel.app web.app
  web.core.windows.net webflow.io weebly.com weeblysite.com wixsite.com workers.dev`.split(/\s+/);
const cheapEnding =
  /\.(?:bond|buzz|cc|cf|cfd|click|cyou|ga|gq|icu|lol|ml|monster|mov|pw|quest|rest|sbs|su|tk|top|vip|xyz|zip)$/;
const official =
  /^(?:account|alert|auth|billing|compte|confirm|connexion|docs?$|helpdesk|log[io]n|mailbox|mfa|notif|o365|owa|password|portal|quota|recover|redeliver|refund|rembours|reset|secur|session|signin|sso|support|unlock|update|valid|verif|webmail)/;

/** Anyone can publish a page at such a host in a minute, for nothing and under no name. */
export function isFreeHosting(host: string): boolean {
  return isWithin(host, freeHosting);
}

/** Under an ending that is sold in bulk, or named to sound official, as `secure-login` is. */
export function looksThrowaway(host: string): boolean {
  const words = ownerLabel(host).split('-');
  return cheapEnding.test(host) || (words.length > 1 && words.some((word) => official.test(word)));
}
