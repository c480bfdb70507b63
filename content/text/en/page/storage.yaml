blocked: This browser does not let the site save. Everything works, but it will be forgotten when you leave this page.
full: Storage is full. What you do now is not being saved.
rescue:
  open: Take a copy
  how: Take a copy before you close this tab. To bring it back, here or on another device, use “Restore a backup” on the progress page.
  nothing: There is nothing to copy yet.
  close: Close
damaged: What was saved here cannot be read. It has been kept untouched, and nothing new is being saved.
newer: What was saved here comes from a newer version of the site. It has been kept untouched, and nothing new is being saved. Reload to get the newer version.
take_copy: "You can take a copy of it:"
download: Download a file
share: Share
copy: Copy as text
text: The text to copy
handed:
  file: Look for {file} in your downloads. Inside apps such as Telegram, WhatsApp and Instagram, a download can fail without a word. If it is not there, use “Copy as text”.
  shared: Check that it has arrived where you sent it. If it has not, use “Copy as text”.
  not_shared: It was not shared. You can use “Copy as text” instead.
  copied: Copied. Paste it somewhere safe, such as a note or a message to yourself.
  not_copied: This browser does not let the page copy. Select all of the text below, and copy it yourself.
no_room: The browser’s storage is too full to keep it aside. Take a copy and check that you have it. Then you can delete it here.
discard: "I have a copy: delete it and save afresh"
set_aside: Keep it aside and save afresh
