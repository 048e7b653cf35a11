#pragma once

#include "sandtable/ids.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>

namespace sandtable::sdk {

/// A set of ids below `Capacity`, as bits. Unlike std::bitset it is typed, and iterates over its members.
template <Id T, std::size_t Capacity = 256>
class IdSet {
    static constexpr std::size_t wordBits = 64;
    static constexpr std::size_t wordCount = Capacity / wordBits;
    static_assert(Capacity % wordBits == 0);
    using Words = std::array<std::uint64_t, wordCount>;

public:
    using value_type = T;
    static constexpr std::size_t capacity = Capacity;

    /// Walks a copy, so the set may change or end its life meanwhile.
    class Iterator {
    public:
        constexpr explicit Iterator(const Words& words) : words_(words) { skipEmpty(); }
        constexpr T operator*() const {
            return T{static_cast<st_index>(word_ * wordBits) + std::countr_zero(words_[word_])};
        }
        constexpr void operator++() {
            words_[word_] &= words_[word_] - 1;
            skipEmpty();
        }
        constexpr bool operator==(std::nullptr_t) const { return word_ == wordCount; }

    private:
        constexpr void skipEmpty() {
            while (word_ < wordCount && words_[word_] == 0)
                ++word_;
        }
        Words words_;
        std::size_t word_ = 0;
    };

    constexpr IdSet() = default;
    constexpr IdSet(std::initializer_list<T> ids) {
        for (const T id : ids)
            insert(id);
    }

    constexpr bool contains(T id) const {
        return slotOf(id) < Capacity && (words_[wordOf(id)] & bitOf(id)) != 0;
    }

    /// `None` is never a member. Throws for an id beyond the capacity.
    constexpr void set(T id, bool member) {
        if (id == T::None)
            return;
        std::uint64_t& word = words_.at(wordOf(id));
        word = member ? word | bitOf(id) : word & ~bitOf(id);
    }
    constexpr void insert(T id) { set(id, true); }
    constexpr void erase(T id) { set(id, false); }

    constexpr bool any() const {
        std::uint64_t all = 0;
        for (const std::uint64_t word : words_)
            all |= word;
        return all != 0;
    }
    constexpr bool empty() const { return !any(); }
    constexpr bool overlaps(const IdSet& other) const { return (*this & other).any(); }
    constexpr int size() const {
        int count = 0;
        for (const std::uint64_t word : words_)
            count += std::popcount(word);
        return count;
    }
    constexpr T first() const { return empty() ? T::None : *begin(); }

    template <class Predicate>
    constexpr IdSet where(const Predicate& holds) const {
        IdSet kept;
        for (const T id : *this)
            kept.set(id, holds(id));
        return kept;
    }

    constexpr Iterator begin() const { return Iterator(words_); }
    constexpr std::nullptr_t end() const { return nullptr; }

    constexpr IdSet& operator|=(const IdSet& other) {
        for (std::size_t word = 0; word < wordCount; ++word)
            words_[word] |= other.words_[word];
        return *this;
    }
    constexpr IdSet& operator&=(const IdSet& other) {
        for (std::size_t word = 0; word < wordCount; ++word)
            words_[word] &= other.words_[word];
        return *this;
    }
    constexpr IdSet& operator-=(const IdSet& other) {
        for (std::size_t word = 0; word < wordCount; ++word)
            words_[word] &= ~other.words_[word];
        return *this;
    }
    friend constexpr IdSet operator|(IdSet left, const IdSet& right) { return left |= right; }
    friend constexpr IdSet operator&(IdSet left, const IdSet& right) { return left &= right; }
    friend constexpr IdSet operator-(IdSet left, const IdSet& right) { return left -= right; }
    constexpr bool operator==(const IdSet&) const = default;

private:
    static constexpr std::size_t wordOf(T id) { return slotOf(id) / wordBits; }
    static constexpr std::uint64_t bitOf(T id) { return std::uint64_t{1} << (slotOf(id) % wordBits); }

    Words words_{};
};

} // namespace sandtable::sdk
