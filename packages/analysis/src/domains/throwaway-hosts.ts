import { isWithin } from '@mailwarden/validation';
import { remembered } from '../remembered.ts';
import { ownerLabel } from './domain-names.ts';

/** Site builders, which clubs, candidates and small firms use as much as phishing does. */
const siteBuilders = `blogspot.com forms.gle github.io gitbook.io godaddysites.com jotform.com
  notion.site sites.google.com square.site typeform.com wixsite.com`.split(/\s+/);
const bareHosting = `000webhostapp.com appspot.com azurewebsites.net blob.core.windows.net
  duckdns.org dweb.link firebaseapp.com firebasestorage.googleapis.com framer.app glitch.me
  herokuapp.com ipfs.io netlify.app ngrok-free.app ngrok.io onrender.com pages.dev r2.dev replit.app
  script.google.com storage.googleapis.com surge.sh trycloudflare.com vercel.app web.app
  web.core.windows.net webflow.io weebly.com weeblysite.com workers.dev`.split(/\s+/);
const cheapEnding =
  /\.(?:bond|buzz|cc|cf|cfd|click|cyou|ga|gq|icu|live|lol|ml|monster|mov|online|pw|quest|rest|sbs|site|su|tk|top|vip|xyz|zip)$/;
const officialWords = `account alert amende auth billing colis compte confirm connexion docs?$
  helpdesk id$ kakunin log[io]n mailbox member mfa notice notif o365 owa paiement parcel password
  payment portal quota recover redeliver refund rembours renewal reset secur session signin sso
  suivi support sync unlock update valid verif webmail`;
const official = new RegExp(`^(?:${officialWords.replace(/\s+/g, '|')})`);

export function isSiteBuilder(host: string): boolean {
  return isWithin(host, siteBuilders);
}

/** Whether anyone can publish a page at this host, for free and anonymously. */
export const isFreeHosting = remembered((host): boolean => {
  return isWithin(host, bareHosting) || isSiteBuilder(host);
});

/**
 * Whether a host has a top-level domain that is sold in bulk, or an official-sounding name like
 * `secure-login`.
 */
export function looksThrowaway(host: string): boolean {
  const words = ownerLabel(host).split('-');
  return cheapEnding.test(host) || (words.length > 1 && words.some((word) => official.test(word)));
}
