import { toast } from '../workspace/activity.ts';

/** A newer version takes over only as the page starts and in its only tab, so that no work is lost. */
function startWaitingVersion(workers: ServiceWorkerContainer, waiting: ServiceWorker): void {
  workers.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage('take over');
}

function announceNewVersions(registration: ServiceWorkerRegistration): void {
  registration.addEventListener('updatefound', () => {
    const { installing, active } = registration;
    installing?.addEventListener('statechange', () => {
      if (!active || installing.state !== 'installed') return;
      toast.value = { text: 'A new version of tablewash is ready. It starts the next time that you open the page.' };
    });
  });
}

/** Has the browser keep the page, so that it works with the network off. */
export async function keepForOffline(): Promise<void> {
  // There are no service workers over plain HTTP, and the one-file page needs none.
  if (import.meta.env.MODE !== 'production' || !('serviceWorker' in navigator)) return;
  const workers = navigator.serviceWorker;
  const registration = await workers.register('./service-worker.js').catch((error) => {
    console.warn('tablewash cannot be kept for offline use in this browser.', error);
  });
  if (!registration) return;
  if (registration.waiting && workers.controller) startWaitingVersion(workers, registration.waiting);
  announceNewVersions(registration);
}
