-- Replaces a field of a hash if it still has the value that was read.
--
-- KEYS: the hash.
-- ARGV: the field, the value that was read ("" for none), the new value.
-- Returns 1 if it was replaced, and 0 if not.
if (redis.call('HGET', KEYS[1], ARGV[1]) or '') ~= ARGV[2] then
  return 0
end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[3])
return 1
