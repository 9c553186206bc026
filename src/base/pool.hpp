// Storage for things that come and go, with ids that notice when their thing has gone.
#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "base/enum.hpp"

namespace naiad {

/// A slot of a `Pool` and the generation of its tenant. The default id names nothing.
template <class Thing>
struct Id {
    std::uint32_t bits = 0;

    static constexpr Id of(std::uint32_t slot, std::uint8_t generation) { return {(slot + 1) << 8U | generation}; }
    constexpr std::uint32_t slot() const { return (bits >> 8U) - 1; }
    /// The slot, in the width of an address, so that looking it up takes no subtraction.
    constexpr std::size_t index() const { return std::size_t{bits >> 8U} - 1; }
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
    Pool(Pool&& other) noexcept { *this = std::move(other); }
    Pool& operator=(Pool&& other) noexcept {
        blocks_ = std::move(other.blocks_);
        slots_ = std::move(other.slots_);
        take_counts_of(other);
        other.size_ = other.first_vacancy_ = 0;
        return *this;
    }

    /// Keeps the slots that it has, so that going back to a checkpoint allocates nothing.
    Pool& operator=(const Pool& other) {
        if (this == &other) return *this;
        const std::size_t at_hand = std::min<std::size_t>(other.size_, room());
        for (std::size_t index = 0; index < at_hand; ++index) *slots_[index] = *other.slots_[index];
        for (std::size_t index = other.size_; index < size_; ++index) slots_[index]->presence = Presence::vacant;
        if (at_hand < other.size_) add_block(other.size_ - at_hand);
        for (std::size_t index = at_hand; index < other.size_; ++index) add_slot(*other.slots_[index]);
        take_counts_of(other);
        return *this;
    }

    /// Puts a copy in the lowest vacant slot, so that the ids given out depend on the saved state alone.
    Thing& add(const Thing& model) {
        while (first_vacancy_ < size_ && slots_[first_vacancy_]->presence != Presence::vacant) ++first_vacancy_;
        const bool is_new = first_vacancy_ == size_;
        const Id<Thing> id = is_new ? Id<Thing>::of(size_, 0) : slots_[first_vacancy_]->id;
        Thing& thing = is_new ? append(model) : slot(first_vacancy_) = model;
        thing.id = id;
        thing.presence = Presence::present;
        ++first_vacancy_;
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
            Thing& thing = *slots_[index];
            if (thing.presence != Presence::destroyed) continue;
            const auto next = Id<Thing>::of(index, static_cast<std::uint8_t>(thing.id.generation() + 1));
            thing = Thing{};
            thing.id = next;
        }
        first_vacancy_ = 0;
        has_destroyed_ = false;
    }

    /// The thing with this id, which must be of this pool.
    Thing& operator[](Id<Thing> id) { return slot(id.index()); }
    const Thing& operator[](Id<Thing> id) const { return slot(id.index()); }

    /// The thing with this id, or null if it has gone.
    Thing* find(Id<Thing> id) { return holds(id) ? &slot(id.slot()) : nullptr; }
    const Thing* find(Id<Thing> id) const { return holds(id) ? &slot(id.slot()) : nullptr; }

    /// Walks the things that exist, in slot order. Adding and destroying on the way is safe.
    template <class Owner>
    struct Cursor {
        Owner* pool;
        std::size_t index;
        std::conditional_t<std::is_const_v<Owner>, const Thing, Thing>* thing = nullptr;

        auto& operator*() const { return *thing; }
        Cursor& operator++() {
            do {
                thing = pool->slots_[++index];
                if (thing->presence == Presence::present) [[likely]]
                    return *this;
            } while (index < pool->size_);
            thing = nullptr;
            return *this;
        }
        bool operator==(std::nullptr_t) const { return thing == nullptr; }
        static Cursor first_of(Owner* pool) { return pool->size_ == 0 ? Cursor{pool, 0} : ++Cursor{pool, SIZE_MAX}; }
    };
    auto begin() {
        if constexpr (counts_loans<Thing>) ++loans_;
        return Cursor<Pool>::first_of(this);
    }
    auto begin() const { return Cursor<const Pool>::first_of(this); }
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
    Thing& slot(std::size_t index) {
        if constexpr (counts_loans<Thing>) ++loans_;
        return *slots_[index];
    }
    const Thing& slot(std::size_t index) const { return *slots_[index]; }
    Thing& append_slot() {
        const auto id = Id<Thing>::of(size_, 0);
        Thing& thing = append(Thing{});
        thing.id = id;
        has_destroyed_ = true;  // a loaded slot may hold a destroyed thing
        return thing;
    }

    std::span<const Thing* const> addresses() const { return {slots_.data(), size_}; }

    std::size_t bytes_allocated() const {
        std::size_t bytes = slots_.capacity() * sizeof(void*);
        for (const std::vector<Thing>& block : blocks_) bytes += block.capacity() * sizeof(Thing);
        return bytes;
    }

private:
    std::size_t room() const { return slots_.empty() ? 0 : slots_.size() - 1; }

    void add_block(std::size_t things) {
        static Thing nobody;
        blocks_.emplace_back().reserve(things);
        slots_.reserve(room() + things + 1);
        if (slots_.empty()) slots_.push_back(&nobody);
    }

    /// The last block must have room.
    void add_slot(const Thing& model) {
        Thing* const nobody = std::exchange(slots_.back(), &blocks_.back().emplace_back(model));
        slots_.push_back(nobody);
    }

    Thing& append(const Thing& model) {
        constexpr std::size_t bytes_a_block = 3000;
        if (size_ < room()) return slot(size_++) = model;
        if (blocks_.empty() || blocks_.back().size() == blocks_.back().capacity())
            add_block(std::max(bytes_a_block / sizeof(Thing), room() / 4));
        add_slot(model);
        return slot(size_++);
    }

    void take_counts_of(const Pool& other) {
        size_ = other.size_;
        first_vacancy_ = other.first_vacancy_;
        has_destroyed_ = other.has_destroyed_;
        loans_ = std::max(loans_, other.loans_) + 1;
    }

    bool holds(Id<Thing> id) const {
        return id.slot() < size_ && slot(id.slot()).id == id && slot(id.slot()).presence == Presence::present;
    }

    std::vector<std::vector<Thing>> blocks_;  // none grows beyond what it has reserved
    /// Into the blocks. Those from `size_` on are vacant, and the last is of no block, so that a loop need not count.
    std::vector<Thing*> slots_;
    std::uint64_t loans_ = 1;
    std::uint32_t size_ = 0;
    std::uint32_t first_vacancy_ = 0;  // no slot below this one is vacant
    bool has_destroyed_ = false;       // false only if there is nothing to reclaim
};

}  // namespace naiad
