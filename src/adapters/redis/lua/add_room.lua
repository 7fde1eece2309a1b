-- Store an empty room unless its code is taken or there are too many.
-- ARGV: code, entry, most, the format, when a guest made it.
local directory, expiring, room = unpack(KEYS)
if redis.call("HLEN", directory) >= tonumber(ARGV[3]) or redis.call("HSETNX", directory, ARGV[1], ARGV[2]) == 0 then
  return 0
end
redis.call("HSET", room, "stamp", "", "head", "", "format", ARGV[4])
if ARGV[5] then
  redis.call("ZADD", expiring, ARGV[5], ARGV[1])
end
return 1
