# Who this site belongs to. Everything here is optional: take the # off the lines that you want.
# A text is written once for all languages, or once for each, as under `name`.

# The name in the header. Titles go on naming the game, whatever you call the site.
# name:
#   en: The Thursday Table
#   fa: میز پنجشنبه‌ها

# Shown at the foot of each page, and told to search engines.
# author: Your name

# A PNG, JPEG, WebP or SVG file in this folder, of 30 kB at most. It is shown 32 pixels high.
# logo: logo.png

# Links at the foot of each page. Each is a web or a mail address.
# links:
#   - name:
#       en: Telegram channel
#       fa: کانال تلگرام
#     url: https://t.me/your_channel

# Where "Report a mistake" leads: a mail address, or a web address with {page} where the page's address goes,
# such as https://t.me/your_name?text={page}
# corrections: you@example.org

# Where the site is published. It turns on link previews, the sitemap and structured data. --base-url overrides it.
# base_url: https://example.org/loba/

# The name and the content of each <meta> tag that a search engine asks you to add.
# verification:
#   google-site-verification: the-code-that-google-gives-you
#   msvalidate.01: the-code-that-bing-gives-you
