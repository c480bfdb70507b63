name: English
direction: ltr
locale: en_GB
digits: "0123456789"
comma: ", "
and: " and "
or: " or "
