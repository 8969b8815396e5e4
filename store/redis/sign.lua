-- Gives a sign of life, even if Redis is out of memory.
--
-- KEYS: the sign.
-- ARGV: its new value, how long it lasts in ms.
-- Redis lets a script finish once it has written, and never refuses a removal for lack of memory.
redis.call('UNLINK', KEYS[1])
return redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
