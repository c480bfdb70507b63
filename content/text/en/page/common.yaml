picker: Pick a card
copied: The link is copied.
copy_by_hand: Copy the link from the address bar.
