examples: {}
