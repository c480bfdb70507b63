name: فارسی
direction: rtl
locale: fa_IR
digits: "۰۱۲۳۴۵۶۷۸۹"
comma: "، "
and: " و "
or: " یا "
