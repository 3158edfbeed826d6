"""Records, the hash chain, keys, and the store that keeps them."""
