/** Turns off everything for which Firefox goes to the network by itself. */
export const QUIET_PREFS = {
  // Updates
  'app.update.disabledForTesting': true,
  'browser.search.update': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,

  // Telemetry and experiments
  'app.normandy.enabled': false,
  'app.shield.optoutstudies.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'toolkit.telemetry.unified': false,

  // Lists that Firefox downloads. It accepts another settings server only with MOZ_REMOTE_SETTINGS_DEVTOOLS set.
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.safebrowsing.provider.mozilla.updateURL': '',
  'extensions.blocklist.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',

  // The new tab's contents
  'browser.newtabpage.enabled': false,
  'browser.topsites.contile.enabled': false,

  // Probes of the network, and connections made ahead of need
  'browser.region.network.url': '',
  'dom.push.connection.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.http.speculative-parallel-limit': 0,
  'network.trr.mode': 5,

  // Firefox would otherwise retry without the proxy when the watcher refuses a request.
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
};
