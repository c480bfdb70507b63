wanted: To go down, you need
not_yet: no turn yet
