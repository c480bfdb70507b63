// What the bundler writes into the scripts: the address of each worker, from the site's root.
declare const WORKER: string;
declare const SNAPSHOT_WORKER: string;
