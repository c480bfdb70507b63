"""Time in a page, for tests that must not wait for it. A test of a timer itself uses `page.clock`."""

# Pauses that are there for the reader's eye, such as a bot's, pass 25 times as fast and keep their order.
# Shorter delays, intervals and the date are as they were, so no watchdog barks early.
SHORT_PAUSES = """{
  const { setTimeout: later } = self;
  self.setTimeout = (act, delay, ...rest) => later(act, delay > 700 ? delay / 25 : delay, ...rest);
  undefined;
}"""
