-- Delete a room's blobs that have been loose since before a time. ARGV: the room, the time.
local blobs, loose, personal, with_loose = unpack(KEYS)
for _, blob in ipairs(redis.call("ZRANGEBYSCORE", loose, "-inf", "(" .. ARGV[2])) do
  redis.call("HDEL", blobs, blob)
  redis.call("ZREM", loose, blob)
  redis.call("SREM", personal, blob)
end
if redis.call("EXISTS", loose) == 0 then
  redis.call("SREM", with_loose, ARGV[1])
end
