offer: Data saving is on, so the site has not been saved for use offline.
save: Save it for offline use ({size} MB)
saving: Saving the site for use offline…
left: "{size} MB to go"
ready: Ready offline. The whole site now works in English without a connection.
network: The site is not yet saved for use offline, as the download broke off.
full: This device has too little space to save the site for use offline.
install: Install on this device
