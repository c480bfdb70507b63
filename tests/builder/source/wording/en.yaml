# Words that a reader of plain English takes for something else. The format is that of content/text/fa/spelling.yaml.
checks:
  dear:
    find: '(?<![\w-])[Dd]ear(?:er|est)?(?![\w:-])'
    say: means “beloved” outside Britain; write “high-point” or “costs the most”
  can-do-with:
    find: '\b(?:can|could) do with\b'
    say: means “would like”; write “needs only”
  heed:
    find: '\bheed\b'
    say: is old-fashioned; write “ignore” or “watch”
