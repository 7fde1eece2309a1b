-- Format 1's gardens become the first room's, after each hash is copied to `<key>:format-1`. ARGV: that room's id.
local notes, epochs = unpack(KEYS)
if redis.call('HGET', notes, 'format') == '1' then
  for _, key in ipairs(KEYS) do
    redis.call('COPY', key, key .. ':format-1', 'REPLACE')
  end
  redis.call('HSET', epochs, ARGV[1], redis.call('HGET', notes, 'epoch') or '0')
  redis.call('HDEL', notes, 'epoch')
  redis.call('HSET', notes, 'format', '2')
end
