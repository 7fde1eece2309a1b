-- On a higher epoch, clear the gardens by renaming each of their hashes to `<key>:backup:<the epoch that ends>`.
-- KEYS: the notes, then the hashes. ARGV: the epoch.
local ending = redis.call('HGET', KEYS[1], 'epoch')
if not ending then
  return redis.error_reply('the gardens have been erased')
end
if tonumber(ARGV[1]) > tonumber(ending) then
  for i = 2, #KEYS do
    redis.call('DEL', KEYS[i] .. ':backup:' .. ending) -- after a restore, an epoch can end twice
    if redis.call('EXISTS', KEYS[i]) == 1 then
      redis.call('RENAME', KEYS[i], KEYS[i] .. ':backup:' .. ending)
    end
  end
  redis.call('HSET', KEYS[1], 'epoch', ARGV[1])
end
