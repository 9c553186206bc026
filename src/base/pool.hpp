// Storage for things that come and go, with ids that notice when their thing has gone.
#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "base/enum.hpp"

namespace naiad {

/// A slot of a `Pool` and the generation of its tenant. The default id names nothing.
template <class Thing>
struct Id {
    std::uint32_t bits = 0;

    static constexpr Id of(std::uint32_t slot, std::uint8_t generation) { return {(slot + 1) << 8U | generation}; }
    constexpr std::uint32_t slot() const { return (bits >> 8U) - 1; }
    constexpr std::uint8_t generation() const { return static_cast<std::uint8_t>(bits); }
    constexpr explicit operator bool() const { return bits != 0; }
    bool operator==(const Id&) const = default;
};

NAIAD_ENUM(Presence, std::uint8_t, vacant, present, destroyed)

/// Whether a pool of such things keeps up `Pool::loans`, which makes each use a little dearer.
template <class Thing>
inline constexpr bool counts_loans = false;

/// A thing never moves, and a destroyed one stays readable until `reclaim`. So a rule may hold a reference across
/// any call, and asks `exists()` afterwards. `Thing` has the members `id` and `presence`.
template <class Thing>
class Pool {
public:
    Pool() = default;
    ~Pool() = default;
    Pool(const Pool& other) { *this = other; }
    Pool(Pool&&) noexcept = default;
    Pool& operator=(Pool&& other) noexcept {
        chunks_ = std::move(other.chunks_);
        take_counts_of(other);
        return *this;
    }

    /// Keeps the chunks that it has, so that going back to a checkpoint allocates nothing.
    Pool& operator=(const Pool& other) {
        if (this == &other) return *this;
        const auto slots_at_hand = std::min<std::size_t>(other.size_, chunks_.size() * chunk_size);
        for (std::uint32_t index = 0; index < slots_at_hand; ++index) slot(index) = other.slot(index);
        chunks_.reserve(other.chunks_.size());
        while (chunks_.size() * chunk_size < other.size_)
            chunks_.push_back(std::make_unique<Chunk>(*other.chunks_[chunks_.size()]));
        take_counts_of(other);
        return *this;
    }

    /// Puts a copy in the lowest vacant slot, so that the ids given out depend on the saved state alone.
    Thing& add(const Thing& model) {
        while (first_vacancy_ < size_ && slot(first_vacancy_).presence != Presence::vacant) ++first_vacancy_;
        if (first_vacancy_ == size_) append_slot();
        Thing& thing = slot(first_vacancy_);
        const Id<Thing> id = thing.id;
        thing = model;
        thing.id = id;
        thing.presence = Presence::present;
        return thing;
    }

    void destroy(Thing& thing) {
        thing.presence = Presence::destroyed;
        has_destroyed_ = true;
    }

    /// Frees the slots of destroyed things. No rule may be running.
    void reclaim() {
        if (!has_destroyed_) return;
        for (std::uint32_t index = 0; index < size_; ++index) {
            Thing& thing = slot(index);
            if (thing.presence != Presence::destroyed) continue;
            const auto next = Id<Thing>::of(index, static_cast<std::uint8_t>(thing.id.generation() + 1));
            thing = Thing{};
            thing.id = next;
        }
        first_vacancy_ = 0;
        has_destroyed_ = false;
    }

    /// The thing with this id, which must be of this pool.
    Thing& operator[](Id<Thing> id) { return slot(id.slot()); }
    const Thing& operator[](Id<Thing> id) const { return slot(id.slot()); }

    /// The thing with this id, or null if it has gone.
    Thing* find(Id<Thing> id) { return holds(id) ? &slot(id.slot()) : nullptr; }
    const Thing* find(Id<Thing> id) const { return holds(id) ? &slot(id.slot()) : nullptr; }

    /// Walks the things that exist, in slot order. Adding and destroying on the way is safe.
    template <class Owner>
    struct Cursor {
        Owner* pool;
        std::uint32_t index;
        std::conditional_t<std::is_const_v<Owner>, const Thing, Thing>* thing = nullptr;

        auto& operator*() const { return *thing; }
        Cursor& operator++() {
            ++index;
            if (index % chunk_size == 0 || index >= pool->size()) return settle();
            // Within a chunk the next slot is simply the next in memory.
            ++thing;
            return thing->presence == Presence::present ? *this : settle();
        }
        Cursor& settle() {
            for (; index < pool->size(); ++index) {
                thing = &pool->slot(index);
                if (thing->presence == Presence::present) return *this;
            }
            thing = nullptr;
            return *this;
        }
        bool operator==(std::nullptr_t) const { return thing == nullptr; }
    };
    auto begin() { return Cursor<Pool>{this, 0}.settle(); }
    auto begin() const { return Cursor<const Pool>{this, 0}.settle(); }
    std::nullptr_t end() const { return nullptr; }

    bool any(auto&& test) const {
        for (auto cursor = begin(); cursor != end(); ++cursor) {
            if (test(*cursor)) return true;
        }
        return false;
    }

    /// Goes up whenever a thing is handed out in a way that lets it be changed. Between two moments at which no rule
    /// runs, the same count means the same things, so that nothing need be weighed or named again.
    std::uint64_t loans() const { return loans_; }

    // Raw slots, vacant ones included, for saving and loading.
    std::uint32_t size() const { return size_; }
    Thing& slot(std::uint32_t index) {
        if constexpr (counts_loans<Thing>) ++loans_;
        return (*chunks_[index / chunk_size])[index % chunk_size];
    }
    const Thing& slot(std::uint32_t index) const { return (*chunks_[index / chunk_size])[index % chunk_size]; }
    Thing& append_slot() {
        if (size_ == chunks_.size() * chunk_size) chunks_.push_back(std::make_unique<Chunk>());
        Thing& thing = slot(size_);
        thing = Thing{};
        thing.id = Id<Thing>::of(size_++, 0);
        has_destroyed_ = true;  // a loaded slot may hold a destroyed thing
        return thing;
    }

    std::size_t bytes_allocated() const { return chunks_.size() * sizeof(Chunk); }

private:
    static constexpr std::uint32_t chunk_size = 16;
    using Chunk = std::array<Thing, chunk_size>;

    void take_counts_of(const Pool& other) {
        size_ = other.size_;
        first_vacancy_ = other.first_vacancy_;
        has_destroyed_ = other.has_destroyed_;
        loans_ = std::max(loans_, other.loans_) + 1;
    }

    bool holds(Id<Thing> id) const {
        return id.slot() < size_ && slot(id.slot()).id == id && slot(id.slot()).presence == Presence::present;
    }

    std::vector<std::unique_ptr<Chunk>> chunks_;
    std::uint64_t loans_ = 1;
    std::uint32_t size_ = 0;
    std::uint32_t first_vacancy_ = 0;  // no slot below this one is vacant
    bool has_destroyed_ = false;       // false only if there is nothing to reclaim
};

}  // namespace naiad
