"""One hand of any game for the research toolchains: `dominokit.adapters.openspiel` and `.pettingzoo`."""
