-- Give up the lease, unless another has taken it. ARGV: token.
return redis.call("GET", KEYS[1]) == ARGV[1] and redis.call("DEL", KEYS[1]) or 0
