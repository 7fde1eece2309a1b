-- Create the room unless there is one, or the remains of one. ARGV: format, secret.
local room, records, journal = unpack(KEYS)
if redis.call("EXISTS", room, records, journal) == 0 then
  redis.call("HSET", room, "format", ARGV[1], "secret", ARGV[2], "stamp", "", "head", "")
end
return redis.call("HMGET", room, "format", "secret")
