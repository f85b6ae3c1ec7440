"""The expansions of The King's Will: one folder each."""
