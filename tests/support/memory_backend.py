"""Every port in memory. It passes the same contract suite as the real back ends."""

import asyncio
from contextlib import suppress

import msgspec

from hellowin.application.errors import RoomGone
from hellowin.application.messages import Stored, batch_decoder
from hellowin.application.ports import CLAIM_MS, LEASE_MS, QUEUE_LENGTH, READ_AT_ONCE, SEIZED, SEIZED_MS
from hellowin.application.rooms.ports import Survey
from hellowin.application.rooms.traits import FIRST_ROOM
from hellowin.domain.game import catalog_with


def _now_ms():
    return asyncio.get_running_loop().time() * 1000


BATCHES = batch_decoder(catalog_with().methods)


class _Log:
    def __init__(self):
        self.entries, self.last, self._grown = {}, 0, asyncio.Event()

    def add(self, entry):
        self.last += 1
        self.entries[self.last] = entry
        self._grown.set()
        self._grown = asyncio.Event()

    async def after(self, place, wait_s):
        await asyncio.sleep(0.0005)
        if int(place) >= self.last or not self.entries:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._grown.wait(), wait_s)
        first = max(int(place) + 1, next(iter(self.entries), self.last + 1))
        return [(str(at), self.entries[at]) for at in range(first, self.last + 1)[:READ_AT_ONCE]]


class MemoryQueue:
    def __init__(self, wake):
        self.log, self._wake = _Log(), wake

    async def push(self, batch):
        if len(self.log.entries) >= QUEUE_LENGTH:
            return False
        self.log.add(msgspec.msgpack.encode(batch))
        self._wake()
        return True

    async def read(self, after, wait_s):
        return [(at, BATCHES.decode(it)) for at, it in await self.log.after(after or 0, wait_s)]

    async def depth(self):
        return len(self.log.entries)


class MemoryFeed:
    def __init__(self):
        self.log, self._places = _Log(), {}

    async def follow(self, sender, take, begun):
        self._places.setdefault(sender, self.log.last)
        begun()
        while True:
            for place, (update, mail) in await self.log.after(self._places[sender], 1):
                take(update, mail.get(sender))
                self._places[sender] = place


class MemoryLease:
    def __init__(self):
        self._token, self._until = None, 0

    @property
    def holder(self):
        return self._token if _now_ms() < self._until else None

    async def hold(self, token):
        if self.holder in (None, token):
            self._token, self._until = token, _now_ms() + LEASE_MS
        return self.holder == token

    async def release(self, token):
        if self.holder == token:
            self._token = None

    async def seize(self):
        self._token, self._until = SEIZED, _now_ms() + SEIZED_MS

    async def is_seized(self):
        return self.holder == SEIZED


class MemoryClaims:
    def __init__(self):
        self._until = {}

    async def claim(self, key):
        if _now_ms() < self._until.get(key, 0):
            return False
        self._until[key] = _now_ms() + CLAIM_MS
        return True


class MemoryStore:
    """`blobs` are by id, and `loose` has the time of each that no commit has held."""

    def __init__(self, lease, queue, feed):
        self.stored = Stored("", b"", {}, [])
        self.commits = self.peak_bytes = 0
        self.blobs, self.loose, self._wiped = {}, {}, {}
        self._lease, self._queue, self._feed = lease, queue, feed

    def passes_fence(self, token, commit):
        follows = commit.update.previous == self.stored.stamp
        return self._lease.holder == token and follows and self.blobs.keys() >= {*commit.changes.held}

    async def load(self, *, with_blobs=False):
        if self.stored is None:
            raise RoomGone("the room has vanished")
        held = [self.blobs[it] for it in sorted(self.blobs.keys() - self.loose)] if with_blobs else []
        return msgspec.structs.replace(self.stored, records=dict(self.stored.records), blobs=held)

    async def load_wiped(self, round_number):
        return self._wiped.get(round_number)

    async def replace(self, stored):
        self.stored, self.blobs, self.loose = stored, {blob.id: blob for blob in stored.blobs}, {}

    async def commit(self, token, commit):
        if self.stored is None or not self.passes_fence(token, commit):
            return False
        if commit.changes.wipe:
            self.drop([blob.id for blob in self.blobs.values() if blob.personal])
            self._wiped[commit.update.round] = await self.load(with_blobs=True)
        self.stored = after(self.stored, commit.changes, commit.update.stamp)
        self.loose = {blob: since for blob, since in self.loose.items() if blob not in commit.changes.held}
        self.drop(commit.changes.released)
        self.commits += 1
        self._feed.log.add((commit.update, commit.mail))
        queued = self._queue.log
        queued.entries = {at: it for at, it in queued.entries.items() if at > int(commit.place or 0)}
        return True

    def drop(self, blobs):
        for blob in blobs:
            self.blobs.pop(blob, None)
            self.loose.pop(blob, None)


class MemoryBlobs:
    def __init__(self, rooms):
        self._rooms, self._shelf = rooms, {}

    async def add(self, room, blobs, quota, now):
        store = self._rooms[room].store
        await store.load()
        if new := {blob.id: blob for blob in blobs if blob.id not in store.blobs}:
            size = sum(len(blob.data) for blob in (store.blobs | new).values())
            if size > quota.room_bytes:
                return False
            if quota.shared_bytes is not None and size > store.peak_bytes:
                if (
                    size - store.peak_bytes + sum(it.store.peak_bytes for it in self._rooms.values())
                    > quota.shared_bytes
                ):
                    return False
                store.peak_bytes = size
        store.blobs |= new
        store.loose |= {blob.id: now for blob in blobs if blob.id in new or blob.id in store.loose}
        return True

    async def get(self, room, blob):
        found = self._rooms[room].store.blobs.get(blob)
        return found and found.data

    async def sizes(self, room):
        return {blob.id: len(blob.data) for blob in self._rooms[room].store.blobs.values()}

    async def drop_loose(self, before):
        for room in self._rooms.values():
            room.store.drop([blob for blob, since in room.store.loose.items() if since < before])

    async def shelve(self, name, blobs):
        self._shelf[name] = sorted(blobs, key=lambda blob: blob.id)

    async def shelved(self, name):
        return self._shelf.get(name, [])

    async def shelf(self):
        return {name: sum(len(blob.data) for blob in blobs) for name, blobs in self._shelf.items() if blobs}


def after(stored, changes, stamp):
    records, journal = ({}, []) if changes.wipe else (stored.records, stored.journal)
    records = {key: value for key, value in records.items() if key not in changes.deleted} | changes.records
    journal = [*journal, *([changes.entry] if changes.entry else [])][changes.dropped_entries :]
    return Stored(stamp, changes.head, records, journal)


class MemoryRoom:
    def __init__(self, wake=lambda: None):
        self.lease, self.queue, self.feed, self.claims = MemoryLease(), MemoryQueue(wake), MemoryFeed(), MemoryClaims()
        self.store = MemoryStore(self.lease, self.queue, self.feed)


class MemoryRooms:
    """The directory, and the awake rooms."""

    def __init__(self):
        self.awake, self._rooms, self._entries, self._used_at, self._tickers = set(), {}, {}, {}, {}
        self._wakes, self._heard = _Log(), {}
        self.blobs = MemoryBlobs(self._rooms)
        self._rooms[FIRST_ROOM] = MemoryRoom(lambda: self._wake(FIRST_ROOM))

    def room(self, code):
        return self._rooms[code]

    async def add(self, entry, most):
        if entry.code in self._entries or len(self._entries) >= most:
            return False
        self._entries[entry.code], self._used_at[entry.code] = entry, entry.created_at
        self._rooms[entry.code] = MemoryRoom(lambda: self._wake(entry.code))
        return True

    async def find(self, codes):
        return [self._entries[code] for code in codes if code in self._entries]

    async def entries(self):
        return list(self._entries.values())

    async def count(self):
        return len(self._entries)

    async def update(self, entry):
        if exists := entry.code in self._entries:
            self._entries[entry.code] = entry
        return exists

    async def remove(self, code):
        self._entries.pop(code, None)
        store = self._rooms[code].store
        store.stored, store.blobs, store.peak_bytes = None, {}, 0

    async def note_use(self, codes, now):
        self._used_at |= dict.fromkeys(codes, now)

    async def unused_since(self, then):
        return [code for code, entry in self._entries.items() if entry.by_guest and self._used_at[code] < then]

    async def survey(self, ticker, wait_s, always_awake=()):
        for room in always_awake:
            self._wake(room)
        await self._wakes.after(self._heard.get(ticker, 0), wait_s)
        self._heard[ticker], self._tickers[ticker] = self._wakes.last, _now_ms()
        tickers = sum(_now_ms() - at < LEASE_MS for at in self._tickers.values())
        unled = sorted(code for code in self.awake if not self._rooms[code].lease.holder)
        return Survey(unled, -(-len(self.awake) // tickers))

    async def put_to_sleep(self, code):
        if not (self._rooms[code].store.stored and await self._rooms[code].queue.depth()):
            self.awake.discard(code)

    def _wake(self, code):
        if code not in self.awake:
            self.awake.add(code)
            self._wakes.add(code)


class MemoryBackend:
    """For the tests that need only one room, it also has the first room's ports as its own."""

    def __init__(self):
        self.directory = self.awake = MemoryRooms()
        self.room, self.blobs = self.directory.room, self.directory.blobs
        vars(self).update(vars(self.room(FIRST_ROOM)))
