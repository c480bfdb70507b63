total: "{name}: {points}"
