-- Each field of a hash, followed by the length of its value.
local sizes = {}
for _, blob in ipairs(redis.call("HKEYS", KEYS[1])) do
  sizes[#sizes + 1] = blob
  sizes[#sizes + 1] = redis.call("HSTRLEN", KEYS[1], blob)
end
return sizes
