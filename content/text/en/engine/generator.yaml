nothing_fits: No puzzle fits all these filters at once. Loosen one of them.
