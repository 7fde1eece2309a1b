-- Compare and set each record. Returns 1 or 0 for each.
-- ARGV: layout, room, epoch, the time, then for each record: player, version read, data, backlog, outbox, failed.
local notes, epochs, versions, data, backlog, outbox, failed = unpack(KEYS)

local function index(key, player, count)
  if count == '0' then
    redis.call('HDEL', key, player)
  else
    redis.call('HSET', key, player, count)
  end
end

if redis.call('HGET', notes, 'layout') ~= ARGV[1] then
  return redis.error_reply('the gardens have been moved or erased')
end
local same_epoch = (redis.call('HGET', epochs, ARGV[2]) or '0') == ARGV[3]

local verdicts, written = {}, ''
for i = 5, #ARGV, 6 do
  local player = ARGV[i]
  local current = same_epoch and (redis.call('HGET', versions, player) or '0') == ARGV[i + 1]
  if current then
    redis.call('HINCRBY', versions, player, 1)
    redis.call('HSET', data, player, ARGV[i + 2])
    index(backlog, player, ARGV[i + 3])
    index(outbox, player, ARGV[i + 4])
    index(failed, player, ARGV[i + 5])
    written = ARGV[4]
  end
  verdicts[#verdicts + 1] = current and 1 or 0
end
if written > (redis.call('HGET', notes, 'written') or '') then -- times have one length, so they compare as text
  redis.call('HSET', notes, 'written', written)
end
if written ~= '' then
  redis.call('HSETNX', epochs, ARGV[2], '0') -- so that the room is listed
end
return verdicts
