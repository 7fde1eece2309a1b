-- Take the lease if it is free, or renew it. ARGV: token, ms.
local holder = redis.call("GET", KEYS[1])
if holder == ARGV[1] then
  return redis.call("PEXPIRE", KEYS[1], ARGV[2])
end
return not holder and redis.call("SET", KEYS[1], ARGV[1], "PX", ARGV[2]) and 1 or 0
