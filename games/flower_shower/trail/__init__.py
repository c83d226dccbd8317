"""The garden trail: 24 solo gardens of our own, with three medals to win on each (docs/trail.md)."""
