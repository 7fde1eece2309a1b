-- On a higher epoch, clear a room's gardens by renaming each of their hashes to `<key>:backup:<name>`.
-- KEYS: the notes, the epochs, then the hashes. ARGV: the room, the epoch, and the name unless it is the ending epoch.
if redis.call('EXISTS', KEYS[1]) == 0 then
  return redis.error_reply('the gardens have been erased')
end
local ending = redis.call('HGET', KEYS[2], ARGV[1]) or '0'
if tonumber(ARGV[2]) > tonumber(ending) then
  for i = 3, #KEYS do
    local backup = KEYS[i] .. ':backup:' .. (ARGV[3] or ending)
    redis.call('DEL', backup) -- after a restore, an epoch can end twice
    if redis.call('EXISTS', KEYS[i]) == 1 then
      redis.call('RENAME', KEYS[i], backup)
    end
  end
  redis.call('HSET', KEYS[2], ARGV[1], ARGV[2])
end
