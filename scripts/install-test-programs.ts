// The tests install these on first use. Done ahead, the downloads overlap with other checks.
import { postgres, prepareRealServer, provideChromium } from '@mailwarden/testing';

prepareRealServer(postgres);
provideChromium();
