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
        constexpr explicit Iterator(const Words& words) : words_(words), bits_(words.front()) { skipEmpty(); }
        constexpr T operator*() const { return idAt(word_, bits_); }
        constexpr void operator++() {
            bits_ &= bits_ - 1;
            skipEmpty();
        }
        constexpr bool operator==(std::nullptr_t) const { return bits_ == 0; }

    private:
        constexpr void skipEmpty() {
            while (bits_ == 0 && word_ + 1 < wordCount)
                bits_ = words_[++word_];
        }
        Words words_;
        std::uint64_t bits_; ///< what is left of the current word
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
        // Sets are sparse, and without a processor flag that not every machine has, popcount is a library
        // call.
        for (std::uint64_t word : words_)
            for (; word != 0; word &= word - 1)
                ++count;
        return count;
    }
    constexpr T first() const { return empty() ? T::None : *begin(); }

    template <class Predicate>
    constexpr IdSet where(const Predicate& holds) const {
        IdSet kept;
        for (std::size_t word = 0; word < wordCount; ++word)
            for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1)
                if (holds(idAt(word, bits)))
                    kept.words_[word] |= bits & -bits;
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
    /// The lowest of `bits`.
    static constexpr T idAt(std::size_t word, std::uint64_t bits) {
        return T{static_cast<st_index>(word * wordBits) + std::countr_zero(bits)};
    }
    static constexpr std::size_t wordOf(T id) { return slotOf(id) / wordBits; }
    static constexpr std::uint64_t bitOf(T id) { return std::uint64_t{1} << (slotOf(id) % wordBits); }

    Words words_{};
};

} // namespace sandtable::sdk
