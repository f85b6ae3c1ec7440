"""Every game and module set, open to learning agents.

This package itself needs no extra. Its modules `pettingzoo`, `gymnasium`, `openspiel` and
`batched` need `houserule[rl]`.
"""

from houserule.adapters._encoding import VERSION, Encoding, encoding

__all__ = ["VERSION", "Encoding", "encoding"]
