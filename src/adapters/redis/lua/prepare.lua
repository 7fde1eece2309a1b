-- Create the room unless there is one, or the remains of one. ARGV: format, secret (empty to create nothing).
local room, records, journal, queue, feed = unpack(KEYS)
if ARGV[2] ~= "" and redis.call("EXISTS", room, records, journal) == 0 then
  redis.call("HSET", room, "format", ARGV[1], "secret", ARGV[2], "stamp", "", "head", "")
end
local format, secret, sizes = unpack(redis.call("HMGET", room, "format", "secret", "sizes"))
if (tonumber(format) or math.huge) > tonumber(ARGV[1]) then
  return { format, secret, 1 }
end

-- Counting also fails on a key of the wrong type.
redis.call("XLEN", queue)
redis.call("XLEN", feed)
local found = redis.call("HLEN", records) .. " " .. redis.call("LLEN", journal)
return { format, secret, (not sizes or sizes == found) and 1 or 0 }
